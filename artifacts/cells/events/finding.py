"""The GM's part: cells found in the ruins, and what a homemade artifact takes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from artifacts import stacks
from artifacts.cells import traits
from artifacts.cells.rules.cells import KIND_NAMES, PERCENT_FOUND_FULL, Cell, found
from artifacts.cells.rules.needs import Needs
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from artifacts.rules.catalog import CellSet
from campaign.core.inputs import Choice, Count, Die, Flag, Many, Name, Rows, Shape, ask
from campaign.core.inputs.refs import AdventureRef
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.happenings import Chapter, Happening
from campaign.core.journal.registry import register
from campaign.models import Adventure
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid, Refusal

MOST_FOUND = 100

FOUND = Phrase("cells.found", "The party found {count:times}{name}")
CHARGES = Phrase("cells.charges", "{full:number} full and {drained:number} drained")
ODDS = Phrase("cells.odds", "Each is full on a d100 of {percent} or less")
NEEDS_SET = Phrase("cells.needs_set", "The GM set what {item:artifact} takes")


@register
class FindCells(Happening):
    """Add found cells to the party's things, and roll whether each still has its charge."""

    kind = "cell_find"
    label = "Found cells"
    path = "cell-finds"
    chapter = Chapter.FINDS
    previews_in_public = True
    tabs = (Tab("Found cells"),)

    cell: str = ask(Choice, of=KIND_NAMES, default="c-cell")
    quantity: int = ask(Count, default=1, min_value=1, max_value=MOST_FOUND)
    rolls: Sequence[int] = ask(
        Many,
        of=Die,
        most=MOST_FOUND,
        default=(),
        hint="A d100 for each, with commas between. The rest are rolled for you.",
    )
    adventure: Adventure | None = ask(
        AdventureRef, default=None, label="Found in", style={"blank": "No adventure"}
    )

    def __post_init__(self) -> None:
        if len(self.rolls) > self.quantity:
            raise Invalid("rolls", "There are more rolls than cells.")

    def plan(self, scene: Scene) -> Outcome:
        cell = Cell(self.cell)
        summary = FOUND(count=self.quantity, name=cell.name)
        cells, odds = Counter({cell: self.quantity}), []
        if percent := PERCENT_FOUND_FULL.get(cell.catalog_key):
            odds = [ODDS(percent=percent)]
            rolls = [
                scene.dice.roll(f"Charge of cell {place + 1}", typed=typed)
                for place, typed in zip_longest(range(self.quantity), self.rolls)
            ]
            if None in rolls:
                return Outcome(summary=summary, details=odds)
            cells = Counter(found(self.cell, roll) for roll in rolls if roll)
        where = {"adventure_id": self.adventure and self.adventure.id}
        moves = [
            stacks.make(traits.new_cells(each) | where | {"quantity": count})
            for each, count in cells.items()
        ]
        charges = {"full": cells[cell], "drained": self.quantity - cells[cell]}
        return Outcome(
            summary=summary,
            states=[state for move in moves for state in move.states],
            audience=Audience.EVERYONE,
            details=[*odds, CHARGES(**charges)],
            result={"artifacts": [move.id for move in moves], **charges},
        )


class SetOfCells(Shape):
    cell: str = ask(Choice, of=KIND_NAMES)
    count: int = ask(Count, default=1, min_value=1, max_value=100, label="Cells")
    shots: int | None = ask(Count, default=None, min_value=1, style={"placeholder": "Any"})


@register
class SetNeeds(Command):
    """Say which cells and how much ammunition an artifact takes."""

    kind = "needs"
    label = "What it takes"
    path = "needs"
    minor = True

    artifact: Artifact = ask(ArtifactRef)
    sets: Sequence[SetOfCells] = ask(
        Rows,
        of=SetOfCells,
        most=10,
        default=(),
        label="Any one of these sets powers it",
        hint="With no number of shots, they are unlimited.",
    )
    plug: bool = ask(Flag, default=True, label="It has a plug for a powerpack")
    broadcast: bool = ask(Flag, default=True, label="It can draw on broadcast power")
    shots_name: str = ask(
        Name, default="shots", max_length=40, label="Its use is counted in", hint="Such as days."
    )
    rounds: int = ask(
        Count, default=0, max_value=1_000, label="Ammunition in one set", hint="A shot spends one."
    )
    rounds_name: str = ask(Name, default="rounds", max_length=40, label="Its ammunition is called")

    def __post_init__(self) -> None:
        if len({each.cell for each in self.sets}) < len(self.sets):
            raise Invalid("sets", "The same kind of cell is listed twice.")

    def plan(self, scene: Scene) -> Outcome:
        stack, old = self.artifact, traits.needs_of(self.artifact)
        needs = replace(
            old,
            sets=tuple(CellSet(each.cell, each.count, each.shots) for each in self.sets),
            plug=self.plug,
            broadcast=self.broadcast,
            rounds=self.rounds,
            rounds_name=self.rounds_name or Needs.rounds_name,
            shots_name=self.shots_name or Needs.shots_name,
        )
        if traits.cell_of(stack):
            raise Refusal("wrong_cell", "A cell takes no cells or ammunition of its own.")
        changes: dict[str, Any] = {"needs": needs.as_json()}
        if not needs.runs_for_days:
            changes["on"] = False
        if (needs.sets, needs.rounds) != (old.sets, old.rounds):
            if traits.kept(stack).get("source"):
                raise Refusal("still_loaded", "Somebody has put cells in it. Unload it first.")
            changes |= {"load": None, "years": None}
        return Outcome(
            summary=NEEDS_SET(item=stack.id),
            states=stacks.alter(stack, traits=traits.with_kept(stack, **changes)).states,
        )
