"""The missions that the party is hired for. Each is a draft award, shown before it is paid."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.core.prepared import prepared
from campaign.core.selectors import places
from campaign.core.selectors.adventures import KnownAdventure, adventures
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer, per_campaign, per_viewer
from campaign.core.wording import tell
from campaign.models import Event, EventState
from campaign.rules.outcomes import About
from campaign.rules.points import Hundredths, parse_points
from characters.models import Mention
from characters.rules.deeds import AwardType
from characters.selectors import party, secrets
from characters.selectors.party import Profile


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
def _all_missions(viewer: Viewer) -> dict[Event, list[About]]:
    drafts = _draft_awards(viewer.campaign.id)
    found: dict[str, tuple[Event, list[About]]] = {
        each.id: (each, []) for each in drafts if each.input["type"] == AwardType.MISSION
    }
    mentions = Mention.objects.filter(event__in=found)
    for key, *about in mentions.values_list("event", "character", "community", "private"):
        found[key][1].append(About(*about))  # type: ignore[arg-type]
    return dict(found.values())


@per_viewer
def missions(viewer: Viewer) -> dict[str, Mission]:
    """Each is shown to those who will hear of it once it is paid."""
    told = (_told(viewer, draft, about) for draft, about in _all_missions(viewer).items())
    return {each.id: each for each in told if each}


def missions_of(viewer: Viewer, adventure: str | None = None) -> list[Mission]:
    return [each for each in missions(viewer).values() if adventure in (None, each.adventure.id)]


def _told(viewer: Viewer, draft: Event, about: list[About]) -> Mission | None:
    typed, adventure = draft.input, adventures(viewer).get(draft.adventure_id or "")
    # One from a release that showed no missions has no `hidden`, and stays as secret as it was.
    hidden = typed.get("hidden", True)
    seen = [each for each in about if secrets.may_see(viewer, each)]
    if not (adventure and seen) or (hidden and not viewer.sees_secrets):
        return None
    patrons = typed["communities"]
    if patrons is None:
        patrons = [adventure.patron.id] if adventure.patron else []
    patrons = {each.community for each in seen}.intersection(patrons)
    hired = {each.character for each in seen}
    return Mission(
        id=draft.id,
        adventure=adventure,
        summary=tell(viewer, draft.summary),
        patrons=[each for key, each in places.communities(viewer).items() if key in patrons],
        promised=parse_points(typed["promised"] or typed["points"]),
        hired=[party.profile(viewer, key) for key in party.names(viewer) if key in hired],
        hidden=hidden,
    )
