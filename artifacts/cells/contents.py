"""What is inside an artifact, whose that is, and taking it out."""

from typing import Any, NamedTuple

from artifacts import facts, stacks
from artifacts.cells import traits
from artifacts.cells.rules import idling, loading
from artifacts.cells.rules.idling import LAMPREY
from artifacts.models import FIGURES, Artifact
from artifacts.rules.catalog import CATALOG
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import NewState
from campaign.rules.phrases import Phrase, Step

CAME_OUT = Phrase("cells.came_out", "Taken out: {count:times}{name}, {percent}% charged")
GOES_TOO = Phrase(
    "cells.goes_too", "Inside, and going with it: {count:times}{name}, {percent}% charged"
)
WENT_BACK = Phrase("cells.went_back", "The lender's cells were taken out of {item:artifact}")

DISK_OFF = Phrase("lamprey.came_off", "Pulled off: {count:times}Lamprey disk")
DISK_TOO = Phrase("lamprey.goes_too", "Stuck to it, and going with it: {count:times}Lamprey disk")

NO_SOURCE = {"source": "", "lent": "", "years": None}


class Contents(NamedTuple):
    """What becomes of the things inside items that leave."""

    states: list[NewState]
    told: list[Step]


def _source(viewer: Viewer, lot: Artifact) -> Artifact | None:
    return facts.all_lots(viewer).get(traits.kept(lot).get("source", ""))


def lender_of(viewer: Viewer, lot: Artifact) -> str | None:
    """The loan that the cells in it belong to. Those that it came with are its owner's."""
    loan: str | None = (_source(viewer, lot) or lot).loan_id
    return loan


def describe(phrase: Phrase, lot: Artifact, items: int = 1) -> Step:
    load = traits.load_of(lot)
    assert load.cell
    return phrase(count=load.count * items, name=load.cell.name, percent=load.cell.percent)


def take_out(viewer: Viewer, lot: Artifact, items: int = 1) -> stacks.Move:
    """The cells of so many items become a stack, with the figures of the one they came from."""
    load, source, loan = traits.load_of(lot), _source(viewer, lot), lender_of(viewer, lot)
    assert load.cell
    fields = traits.new_cells(
        idling.rid_of_lamprey(load.cell) if traits.has_lamprey(lot) else load.cell
    )
    fields["traits"]["cells"] |= {"years": traits.kept(lot).get("years"), "lit": traits.basks(lot)}
    if source:
        fields |= {name: getattr(source, name) for name in FIGURES}
    return stacks.make(
        fields
        | {
            "quantity": load.count * items,
            "holder_id": facts.all_loans(viewer)[loan].character_id if loan else lot.holder_id,
            "loan_id": loan,
            "identified": lot.identified or bool(source),
        }
    )


def origin_of(cells: Artifact) -> dict[str, Any]:
    """What an artifact keeps of the cells that go into it."""
    lot = cells.lots[0]
    origin = {"source": lot.id, "lent": lot.loan_id or "", "years": traits.kept(lot).get("years")}
    return origin | ({"lit": True} if traits.basks(lot) else {})


def pull_off(viewer: Viewer, lot: Artifact, items: int = 1) -> stacks.Move:
    """The lamprey disks on so many items become their holder's."""
    source = facts.all_lots(viewer).get(traits.kept(lot)["lamprey"]["source"])
    fields = stacks.copy_of(source) if source else stacks.figures_of(CATALOG[LAMPREY])
    return stacks.make(fields | {"quantity": items, "holder_id": lot.holder_id})


def on_leaving(viewer: Viewer, stack: Artifact, quantity: int, *, keep: bool) -> Contents:
    """So many leave play. Their cells go too, unless those are to be kept or are borrowed."""
    contents = Contents([], [])
    for lot, items in stacks.drawn(stack, quantity):
        _settle(viewer, lot, items, contents, keep=keep or bool(lender_of(viewer, lot)))
        _settle_disks(viewer, lot, items, contents, keep=keep)
    return contents


def on_return(viewer: Viewer, loan: str, *, lost: bool) -> Contents:
    """All that is the lender's goes back, wherever it is. What is not stays, unless it is lost."""
    contents = Contents([], [])
    for lot in facts.all_lots(viewer).values():
        theirs = lot.quantity and traits.load_of(lot).cell and lender_of(viewer, lot) == loan
        if lot.quantity and lot.loan_id == loan:
            contents.states.extend(stacks.take(lot).states)
            _settle_disks(viewer, lot, lot.quantity, contents, keep=not lost)
            if not theirs:
                _settle(viewer, lot, lot.quantity, contents, keep=not lost)
        elif theirs:
            empty = loading.unload_cells(traits.load_of(lot))
            contents.states.extend(traits.reloaded(lot, empty, lot.quantity, **NO_SOURCE).states)
            contents.told.append(WENT_BACK(item=lot.id))
    return contents


def _settle(viewer: Viewer, lot: Artifact, items: int, contents: Contents, *, keep: bool) -> None:
    if traits.load_of(lot).cell:
        contents.states.extend(take_out(viewer, lot, items).states if keep else ())
        contents.told.append(describe(CAME_OUT if keep else GOES_TOO, lot, items))


def _settle_disks(
    viewer: Viewer, lot: Artifact, items: int, contents: Contents, *, keep: bool
) -> None:
    if traits.has_lamprey(lot):
        contents.states.extend(pull_off(viewer, lot, items).states if keep else ())
        contents.told.append((DISK_OFF if keep else DISK_TOO)(count=items))
