"""The missions that the party is hired for. Each is a draft award, shown before it is paid."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from django.db.models import QuerySet

from campaign.core.journal.commands import Scene
from campaign.core.journal.planning import command_of
from campaign.core.prepared import prepared
from campaign.core.selectors import places
from campaign.core.selectors.adventures import KnownAdventure, adventures
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer, per_campaign, per_viewer
from campaign.core.wording import tell
from campaign.models import Event, EventState
from campaign.rules.dice import Dice
from campaign.rules.outcomes import About
from campaign.rules.points import Hundredths
from characters.selectors import party, secrets
from characters.selectors.party import Profile

if TYPE_CHECKING:
    from characters.events.awards import Award


@dataclass(frozen=True)
class Mission:
    id: str  # of its draft
    adventure: KnownAdventure
    summary: str
    patrons: list[KnownCommunity]
    promised: Hundredths
    hired: list[Profile]
    hidden: bool  # the GM keeps it back


@prepared
def _draft_awards(campaign: str) -> QuerySet[Event]:
    drafts = Event.objects.filter(campaign=campaign, kind="award", state=EventState.DRAFT)
    return drafts.order_by("number")


@per_campaign
def _all_missions(viewer: Viewer) -> list[tuple[Event, "Award", list[About]]]:
    drafts = _draft_awards(viewer.campaign.id)
    awards = {each: cast("Award", command_of(viewer, each)) for each in drafts}
    # Afresh, since a new patron changes who hears of a draft.
    return [
        (draft, award, award.about(Scene(viewer, draft, Dice(None)), award.characters))
        for draft, award in awards.items()
        if award.is_a_promise
    ]


@per_viewer
def missions(viewer: Viewer) -> dict[str, Mission]:
    """Each is shown to those who will hear of it once it is paid."""
    told = (_told(viewer, *each) for each in _all_missions(viewer))
    return {each.id: each for each in told if each}


def missions_of(viewer: Viewer, adventure: str | None = None) -> list[Mission]:
    return [each for each in missions(viewer).values() if adventure in (None, each.adventure.id)]


def _told(viewer: Viewer, draft: Event, award: "Award", about: list[About]) -> Mission | None:
    adventure = adventures(viewer).get(draft.adventure_id or "")
    seen = [each for each in about if secrets.may_see(viewer, each)]
    if not (adventure and seen) or (award.hidden and not viewer.sees_secrets):
        return None
    patrons = {each.community for each in seen}.intersection(award.told)
    hired = {each.character for each in seen}
    return Mission(
        id=draft.id,
        adventure=adventure,
        summary=tell(viewer, draft.summary),
        patrons=[each for key, each in places.communities(viewer).items() if key in patrons],
        promised=award.promised or award.points,
        hired=[party.profile(viewer, key) for key in party.names(viewer) if key in hired],
        hidden=award.hidden,
    )
