"""Who holds what. Until a stack is identified, a player knows only how it looks."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.http import Http404

from artifacts import facts
from artifacts.models import Artifact
from artifacts.rules.veil import Veil, lift
from campaign.core.journal import facts as journal
from campaign.core.selectors import Known
from campaign.core.selectors.paging import Page, Paging
from campaign.core.stories.story import Story
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer, per_viewer
from campaign.core.wording import namer
from campaign.models import Link
from campaign.rules.points import Hundredths
from characters.selectors import party

NONDESCRIPT = "an unknown artifact"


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
    known: Particulars | None
    gm_note: str | None  # None for all who do not see secrets

    @property
    def label(self) -> str:
        return self.name


def label(viewer: Viewer, stack: Artifact) -> str:
    return stack.name if facts.knows(viewer, stack) else stack.appearance or NONDESCRIPT


def holding_of(viewer: Viewer, stack: Artifact) -> Holding:
    """For other selectors, with a stack that the viewer may see."""
    return Holding(
        id=stack.id,
        campaign_id=stack.campaign_id,
        name=label(viewer, stack),
        appearance=stack.appearance,
        quantity=stack.quantity,
        holder=stack.holder_id,
        holder_name=party.name_of(viewer, stack.holder_id) if stack.holder_id else "The party",
        identified=stack.identified,
        loan=stack.loan_id,
        adventure=stack.adventure_id,
        may_handle=facts.may_handle(viewer, stack),
        known=_particulars(stack) if facts.knows(viewer, stack) else None,
        gm_note=stack.gm_note if viewer.sees_secrets else None,
    )


def _particulars(stack: Artifact) -> Particulars:
    copied = {name: getattr(stack, name) for name in Particulars.__dataclass_fields__}
    copied.update(tags=tuple(stack.tags), catalog=stack.catalog or None)
    return Particulars(**copied)


@per_viewer
def holdings(viewer: Viewer) -> Mapping[str, Holding]:
    """All that the viewer may refer to, used-up ones too."""
    return {
        key: holding_of(viewer, stack)
        for key, stack in facts.all_stacks(viewer).items()
        if facts.may_see(viewer, stack)
    }


def holding(viewer: Viewer, key: str) -> Holding:
    stack = facts.all_stacks(viewer).get(key)
    if stack is None or not facts.may_see(viewer, stack):
        raise Http404("There is no such thing here.")
    return holding_of(viewer, stack)


def known_stack(viewer: Viewer, key: str) -> Artifact:
    """For other selectors: the row, if the viewer knows what it is."""
    if not holding(viewer, key).known:
        raise Http404("Nobody has figured this out yet.")
    return facts.all_stacks(viewer)[key]


def held(viewer: Viewer) -> list[Holding]:
    """All that is not used up, in the order it was found."""
    return [each for each in holdings(viewer).values() if each.quantity]


def held_by(viewer: Viewer, holder: str | None) -> list[Holding]:
    """A character's or, with None, the party's."""
    return [
        holding_of(viewer, stack)
        for stack in facts.all_stacks(viewer).values()
        if stack.quantity and stack.holder_id == holder and facts.may_see(viewer, stack)
    ]


def history(viewer: Viewer, key: str, paging: Paging) -> Page[Story]:
    """The events that changed a stack, as far as the viewer may see them."""
    links = Link.objects.filter(campaign=viewer.campaign, subject=facts.STACK_SUBJECT, key=key)
    events = journal.events(viewer).filter(id__in=links.values("event"))
    page = paging.newest_first(events, journal.EVENT_ORDER)
    return Page(stories(viewer, page.items), page.cursor)


@namer("artifact")
def name_of(viewer: Viewer, key: str) -> str:
    stack = facts.all_stacks(viewer).get(key)  # a preview's may not be stored
    return label(viewer, stack) if stack and facts.may_see(viewer, stack) else "an item"


@namer("times")
def times(viewer: Viewer, count: int) -> str:
    """`{count:times}{item:artifact}` reads "6 × Laser rifle", and one of them just as its name."""
    return f"{count:,} × " if count != 1 else ""


@namer("veil")
def _lift_veil(viewer: Viewer, veil: Veil) -> str:
    return lift(veil, known=facts.knows(viewer, facts.all_stacks(viewer)[veil["item"]]))
