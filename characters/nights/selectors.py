"""Game nights are as public as their adventure. Who came is told without the hidden."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404

from campaign.core.prepared import prepared
from campaign.core.selectors import Known, one
from campaign.core.selectors.adventures import KnownAdventure, adventures
from campaign.core.selectors.paging import Page, Paging
from campaign.core.viewer import Viewer
from characters.nights.models import Account, Night
from characters.selectors import party
from characters.selectors.party import Profile

OPENING = 480  # characters


@dataclass(frozen=True)
class KnownAccount:
    id: str
    night: str
    author: str
    text: str  # Markdown
    own: bool


@dataclass(frozen=True)
class KnownNight(Known):
    """Its name is its date."""

    route = "night"

    adventure: KnownAdventure
    date: datetime.date
    present: list[Profile]
    story: str  # Markdown
    accounts: list[KnownAccount]

    @property
    def opening(self) -> str:
        """The story's first paragraphs, as far as they fit a glance."""
        if len(self.story) <= OPENING:
            return self.story
        start = self.story[:OPENING]
        whole = start.replace("\r\n", "\n").rpartition("\n\n")[0]
        return whole if len(whole) > OPENING // 4 else f"{start.rpartition(' ')[0] or start}…"

    @property
    def own_account(self) -> KnownAccount | None:
        return next((each for each in self.accounts if each.own), None)


def nights(viewer: Viewer, adventure: str | None = None) -> list[KnownNight]:
    """An adventure's, or all of them. The earliest comes first."""
    return _told(viewer, _rows(viewer, adventure))


def by_id(viewer: Viewer) -> dict[str, KnownNight]:
    return {each.id: each for each in nights(viewer)}


def nights_page(viewer: Viewer, paging: Paging, adventure: str | None = None) -> Page[KnownNight]:
    page = paging.newest_first(_rows(viewer, adventure), ["date", "created_at", "id"])
    return Page(_told(viewer, page.items), page.cursor)


def find(viewer: Viewer, key: str) -> KnownNight | None:
    return next(iter(_told(viewer, _rows(viewer).filter(id=key))), None)


def night(viewer: Viewer, key: str) -> KnownNight:
    if found := find(viewer, key):
        return found
    raise Http404("There is no such game night here.")


def account(viewer: Viewer, key: str) -> KnownAccount:
    told = _told(viewer, _rows(viewer).filter(accounts=key))
    return one({each.id: each for night in told for each in night.accounts}, key)


def last_story(viewer: Viewer) -> KnownNight | None:
    """The latest night whose story is written."""
    return next(iter(_told(viewer, _last_written(viewer.campaign.id))), None)


@prepared
def _last_written(campaign: str) -> QuerySet[Night]:
    played = Night.objects.filter(campaign=campaign, adventure__planned=False)
    return played.exclude(story="").reverse()[:1]


def _rows(viewer: Viewer, adventure: str | None = None) -> QuerySet[Night]:
    rows = Night.objects.filter(campaign=viewer.campaign)
    rows = rows if viewer.sees_secrets else rows.filter(adventure__planned=False)
    return rows.filter(adventure=adventure) if adventure else rows


def _told(viewer: Viewer, rows: Iterable[Night]) -> list[KnownNight]:
    rows = [row for row in rows if row.adventure_id in adventures(viewer)]
    if not rows:
        return []
    accounts = defaultdict(list)
    for each in Account.objects.filter(night__in=rows):
        own = viewer.seat is not None and each.seat_id == viewer.seat.id
        accounts[each.night_id].append(
            KnownAccount(each.id, each.night_id, each.author, each.text, own)
        )
    return [
        KnownNight(
            id=row.id,
            campaign_id=row.campaign_id,
            name=row.name,
            adventure=adventures(viewer)[row.adventure_id],
            date=row.date,
            present=[
                party.profile(viewer, key) for key in party.names(viewer) if key in row.present
            ],
            story=row.story,
            accounts=accounts[row.id],
        )
        for row in rows
    ]
