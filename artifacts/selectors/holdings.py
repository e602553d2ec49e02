"""Who holds what. Until a stack is identified, a player knows only how it looks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from django.http import Http404

from artifacts import facts
from artifacts.merging import Mark, split_in_secret, traits
from artifacts.models import MADE_FOR, Artifact
from artifacts.rules.veil import Veil, lift
from campaign.core.journal import facts as journal
from campaign.core.selectors import Known, one
from campaign.core.selectors.paging import Page, Paging
from campaign.core.stories.story import Story
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer
from campaign.core.wording import namer
from campaign.models import Link
from campaign.rules.points import Hundredths
from characters.selectors import party

NONDESCRIPT = "an unknown artifact"
FAULTS = (("functional", "broken"), ("powered", "no power"), ("has_ammunition", "no ammunition"))


@dataclass(frozen=True)
class Particulars:
    """A stack's figures and condition, for a viewer who knows what it is."""

    name: str
    description: str
    tags: tuple[str, ...]
    tech_level: int | None
    complexity: int | None
    value_points: Hundredths | None
    value_ranks: int | None
    price: Hundredths | None
    catalog: str | None
    category: str
    caliber: int | None
    functional: bool
    powered: bool
    has_ammunition: bool


@dataclass(frozen=True)
class Holding(Known):
    """All that a page or the API may say of a stack. Its `name` may be only its appearance."""

    route = "artifact"

    appearance: str
    quantity: int
    holder: str | None
    holder_name: str
    identified: bool
    loan: str | None
    adventure: str | None
    may_handle: bool
    marks: tuple[Mark, ...]
    known: Particulars | None
    gm_note: str | None  # None for all who do not see secrets


def label(viewer: Viewer, stack: Artifact) -> str:
    if not facts.knows(viewer, stack):
        return stack.appearance or NONDESCRIPT
    return _worded(viewer, stack, stack.name)


def _worded(viewer: Viewer, stack: Artifact, words: str) -> str:
    """With what supplies are for, as this viewer knows it."""
    if not stack.made_for_id:
        return words
    return words.replace(MADE_FOR, name_of(viewer, stack.made_for_id), 1)


def holding_of(viewer: Viewer, stack: Artifact) -> Holding:
    """For other selectors, with a stack that the viewer may see."""
    return Holding(
        id=stack.id,
        campaign_id=stack.campaign_id,
        name=label(viewer, stack),
        appearance=stack.appearance,
        quantity=stack.quantity,
        holder=stack.holder_id,
        holder_name=holder_name(viewer, stack.holder_id),
        identified=stack.identified,
        loan=stack.loan_id,
        adventure=stack.adventure_id,
        may_handle=facts.may_handle(viewer, stack),
        marks=marks_of(viewer, stack),
        known=_particulars(viewer, stack) if facts.knows(viewer, stack) else None,
        gm_note=_notes(stack) if viewer.sees_secrets else None,
    )


@namer("holder")
def holder_name(viewer: Viewer, holder: str | None) -> str:
    return party.name_of(viewer, holder) if holder else "The party"


def marks_of(viewer: Viewer, stack: Artifact) -> tuple[Mark, ...]:
    marks = [] if stack.identified else [Mark("unidentified", "secret")]
    if stack.loan_id:
        marks.append(Mark("borrowed"))
    if facts.knows(viewer, stack):
        marks += [Mark(words, "bad") for name, words in FAULTS if not getattr(stack, name)]
        for name in sorted(stack.traits.keys() & traits):
            marks += traits[name].marks(viewer, stack)
    return tuple(marks)


def _notes(stack: Artifact) -> str:
    return "\n".join(dict.fromkeys(lot.gm_note for lot in stack.lots if lot.gm_note))


def _particulars(viewer: Viewer, stack: Artifact) -> Particulars:
    copied = {name: getattr(stack, name) for name in Particulars.__dataclass_fields__}
    copied.update(tags=tuple(stack.tags), catalog=stack.catalog or None)
    copied.update({name: _worded(viewer, stack, copied[name]) for name in ("name", "description")})
    return Particulars(**copied)


class Holdings(Mapping[str, Holding]):
    """Like the stacks behind it, it lists each once and finds one by any id that it has had."""

    def __init__(self, viewer: Viewer, where: Callable[[Artifact], object]) -> None:
        self._viewer, self._where, self._stacks = viewer, where, facts.all_stacks(viewer)

    def __getitem__(self, key: str) -> Holding:
        if not self._has(stack := self._stacks[key]):
            raise KeyError(key)
        return holding_of(self._viewer, stack)

    def __contains__(self, key: object) -> bool:
        return key in self._stacks and self._has(self._stacks[str(key)])

    def _has(self, stack: Artifact) -> bool:
        return bool(not stack.deleted and self._where(stack) and facts.may_see(self._viewer, stack))

    def __iter__(self) -> Iterator[str]:
        return filter(self.__contains__, self._stacks)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def holdings(
    viewer: Viewer, where: Callable[[Artifact], object] = lambda stack: True
) -> Mapping[str, Holding]:
    """All that the viewer may refer to, used-up ones too."""
    return Holdings(viewer, where)


def holding(viewer: Viewer, key: str) -> Holding:
    return one(holdings(viewer), key)


def ids_of(viewer: Viewer, key: str) -> Sequence[str]:
    """Every id that finds the same stack as this one, oldest first."""
    stacks = facts.all_stacks(viewer)
    ids = stacks.ids_of(stacks[key])
    if viewer.sees_secrets:
        return ids
    given, lots = (key, stacks.listed_as(key)), facts.all_lots(viewer)
    return [each for each in ids if each in given or not split_in_secret(lots[each])]


def known_stack(viewer: Viewer, key: str) -> Artifact:
    """For other selectors: the row, if the viewer knows what it is."""
    if not holding(viewer, key).known:
        raise Http404("Nobody has figured this out yet.")
    return facts.all_stacks(viewer)[key]


def held(viewer: Viewer) -> list[Holding]:
    """All that is not used up, in the order it was found."""
    return list(holdings(viewer, lambda stack: stack.quantity).values())


def held_by(viewer: Viewer, holder: str | None) -> list[Holding]:
    """A character's or, with None, the party's."""
    theirs = facts.all_stacks(viewer).held_by(holder)
    return [holding_of(viewer, stack) for stack in theirs if facts.may_see(viewer, stack)]


def found_in(viewer: Viewer, adventure: str) -> list[Holding]:
    """What is still held of its loot, without the like of it from elsewhere."""
    found = []
    holders = {lot.holder_id for lot in facts.lots_found_in(viewer, adventure) if lot.quantity}
    for stack in facts.all_stacks(viewer).held_by(*holders) if holders else ():
        quantity = sum(lot.quantity for lot in stack.lots if lot.adventure_id == adventure)
        if quantity and facts.may_see(viewer, stack):
            found.append(replace(holding_of(viewer, stack), quantity=quantity))
    return found


def last_added(viewer: Viewer, key: str) -> str:
    """The newest lot of a stack that was added by hand: the one that Delete would undo."""
    added = [lot for lot in known_stack(viewer, key).lots if lot.found["quantity"]]
    return max(added, key=lambda lot: lot.created_at).id if added else key


def additions(viewer: Viewer) -> dict[str, Known]:
    """Each lot by itself, to delete one."""
    return {
        key: Known(key, lot.campaign_id, times(viewer, lot.quantity or 1) + label(viewer, lot))
        for key, lot in facts.all_lots(viewer).items()
        if facts.may_see(viewer, lot)
    }


def history(viewer: Viewer, key: str, paging: Paging) -> Page[Story]:
    """The events that changed a stack, as far as the viewer may see them."""
    links = Link.objects.filter(
        campaign=viewer.campaign, subject=facts.STACK_SUBJECT, key__in=ids_of(viewer, key)
    )
    events = journal.events(viewer).filter(id__in=links.values("event"))
    page = paging.newest_first(events, journal.EVENT_ORDER)
    return Page(stories(viewer, page.items), page.cursor)


@namer("artifact")
def name_of(viewer: Viewer, key: str) -> str:
    stack = facts.all_lots(viewer).ever(key)  # a preview's may not be stored
    return label(viewer, stack) if stack and facts.may_name(viewer, stack) else "an item"


@namer("times")
def times(viewer: Viewer, count: int) -> str:
    """`{count:times}{item:artifact}` reads "6 × Laser rifle", and one of them just as its name."""
    return f"{count:,} × " if count != 1 else ""


@namer("veil")
def _lift_veil(viewer: Viewer, veil: Veil) -> str:
    return lift(veil, known=facts.knows(viewer, facts.all_lots(viewer)[veil["item"]]))
