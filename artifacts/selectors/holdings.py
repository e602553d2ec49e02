"""Who holds what. Until a stack is identified, a player knows only how it looks."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.urls import reverse

from artifacts.models import Artifact
from artifacts.rules.veil import Veil, lift
from artifacts.selectors import loans
from campaign.core.journal import facts as journal
from campaign.core.prepared import rows_of
from campaign.core.viewer import Viewer, per_viewer
from campaign.core.wording import namer
from campaign.models import Event, Link
from characters.selectors import party, secrets

STACK_SUBJECT = "stack"
NONDESCRIPT = "an unknown artifact"


@dataclass(frozen=True)
class Holding:
    """All that a page or the API may say of a stack."""

    id: str
    campaign_id: str
    label: str
    appearance: str
    quantity: int
    holder: str | None
    holder_name: str
    identified: bool
    loan: str | None
    adventure: str | None
    known: Artifact | None  # its figures and condition, for a viewer who may know them

    def get_absolute_url(self) -> str:
        return reverse("artifact", args=[self.campaign_id, self.id])


@per_viewer
def all_stacks(viewer: Viewer) -> dict[str, Artifact]:
    """Secret and used-up ones too: for the rules, never for a page."""
    found = {stack.id: stack for stack in rows_of(Artifact, viewer)}
    for stack in found.values():
        if stack.loan_id:
            stack.loan = loans.all_loans(viewer)[stack.loan_id]
    return found


@per_viewer
def stacks(viewer: Viewer) -> dict[str, Artifact]:
    """Those that the viewer may refer to: all, except that a borrowed one is as secret as its loan.

    Show them only through `holding` or `label`.
    """
    return {
        key: stack
        for key, stack in all_stacks(viewer).items()
        if not stack.loan or secrets.may_see(viewer, stack.loan.about)
    }


def knows(viewer: Viewer, stack: Artifact) -> bool:
    return stack.identified or viewer.sees_secrets


def label(viewer: Viewer, stack: Artifact) -> str:
    return stack.name if knows(viewer, stack) else stack.appearance or NONDESCRIPT


def may_handle(viewer: Viewer, stack: Artifact) -> bool:
    """The GM, the holder's player, or any player for what the party holds."""
    if viewer.is_gm or stack.holder_id is None:
        return viewer.seat is not None
    return secrets.plays(viewer, stack.holder_id)


def holding(viewer: Viewer, stack: Artifact) -> Holding:
    return Holding(
        id=stack.id,
        campaign_id=stack.campaign_id,
        label=label(viewer, stack),
        appearance=stack.appearance,
        quantity=stack.quantity,
        holder=stack.holder_id,
        holder_name=party.name_of(viewer, stack.holder_id) if stack.holder_id else "The party",
        identified=stack.identified,
        loan=stack.loan_id,
        adventure=stack.adventure_id,
        known=stack if knows(viewer, stack) else None,
    )


def held(viewer: Viewer) -> list[Holding]:
    """All that is not used up, in the order it was found."""
    return [holding(viewer, stack) for stack in stacks(viewer).values() if stack.quantity]


def held_by(viewer: Viewer, holder: str | None) -> list[Holding]:
    """A character's or, with None, the party's."""
    return [each for each in held(viewer) if each.holder == holder]


def history(viewer: Viewer, stack: Artifact) -> QuerySet[Event]:
    """The events that changed a stack, as far as the viewer may see them."""
    links = Link.objects.filter(campaign=viewer.campaign, subject=STACK_SUBJECT, key=stack.id)
    return journal.events(viewer).filter(id__in=links.values("event"))


@namer("artifact")
def name_of(viewer: Viewer, key: str) -> str:
    stack = stacks(viewer).get(key)  # a preview's may not be stored
    return label(viewer, stack) if stack else "an item"


@namer("times")
def times(viewer: Viewer, count: int) -> str:
    """`{count:times}{item:artifact}` reads "6 × Laser rifle", and one of them just as its name."""
    return f"{count:,} × " if count != 1 else ""


@namer("veil")
def _lift_veil(viewer: Viewer, veil: Veil) -> str:
    return lift(veil, known=knows(viewer, all_stacks(viewer)[veil["item"]]))
