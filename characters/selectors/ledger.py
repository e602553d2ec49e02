"""A character's lines, as far as a viewer may see them."""

from dataclasses import dataclass
from itertools import groupby

from django.db.models import F
from django.db.models.lookups import LessThan

from campaign.core.journal import facts as journal
from campaign.core.selectors import places
from campaign.core.selectors.paging import Page, Paging
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.rules.outcomes import About
from campaign.rules.points import Hundredths
from characters import facts
from characters.models import LINE_ORDER, Line
from characters.selectors import secrets
from characters.selectors.party import Profile

STANDS = ("", None)
_COLUMNS = (
    *("id", "event_id", "day", "community_id", "points", "opens_at_rank", "summary", "steps"),
    *("total__rank", "total__points"),
)


@dataclass(frozen=True)
class LedgerLine:
    id: str
    event: str
    day: int
    community: KnownCommunity
    points: Hundredths
    opens_at_rank: int | None  # only an opening balance has one
    summary: str
    steps: list[str]
    rank_after: int | None  # a void line has no running total
    points_after: Hundredths | None
    void_reason: str
    replaced_by: str | None  # the event that amended it

    @property
    def opening(self) -> bool:
        return self.opens_at_rank is not None

    @property
    def void(self) -> bool:
        return self.rank_after is None


@dataclass(frozen=True)
class LedgerDeed:
    """One deed, with its line for each community that heard of it."""

    lines: list[LedgerLine]

    @property
    def first(self) -> LedgerLine:
        return self.lines[0]


def entries_page(
    viewer: Viewer, character: Profile, paging: Paging, *, community: str | None = None
) -> Page[LedgerDeed]:
    """A page of lines, ended early so that no deed is cut in two."""
    page = ledger_page(viewer, character, paging, community=community)
    deeds = groupby(page.items, lambda line: (line.event, line.summary, line.void))
    entries = [LedgerDeed([*lines][::-1]) for _, lines in deeds]
    if page.cursor and len(entries) > 1:
        return Page(entries[:-1], entries[-2].first.id)
    return Page(entries, page.cursor)


def ledger_page(
    viewer: Viewer, character: Profile, paging: Paging, *, community: str | None = None
) -> Page[LedgerLine]:
    lines = Line.objects.filter(character=character.id)
    ledgers = facts.all_ledgers(viewer)[character.id]
    communities = places.communities(viewer)
    if community:
        lines = lines.filter(community=community)
    # By exclusion, so that the database walks the character's index in order and sorts nothing.
    unseen = [key for key in ledgers if not secrets.may_see(viewer, About(character.id, key))]
    lines = lines.exclude(community__in=[*unseen, *communities.deleted])
    page = paging.newest_first(lines.values_list(*_COLUMNS, named=True), LINE_ORDER)
    struck = _struck(viewer, [line.id for line in page.items if line.total__rank is None])
    return Page(
        [
            LedgerLine(
                id=line.id,
                event=line.event_id,
                day=line.day,
                community=communities[line.community_id],
                points=line.points,
                opens_at_rank=line.opens_at_rank,
                summary=tell(viewer, line.summary),
                steps=[tell(viewer, step) for step in line.steps],
                rank_after=line.total__rank,
                points_after=line.total__points,
                void_reason=struck.get(line.id, STANDS)[0],
                replaced_by=struck.get(line.id, STANDS)[1],
            )
            for line in page.items
            if line.community_id in ledgers  # one opened since they were read may be a secret
        ],
        page.cursor,
    )


def _struck(viewer: Viewer, lines: list[str]) -> dict[str, tuple[str, str | None]]:
    """Why each of these lines is void, and what replaced its event or its close."""
    if not lines:
        return {}
    rows = Line.objects.filter(id__in=lines).values_list(
        "id",
        "event",
        "event__void_reason",
        "close",
        "close__void_reason",
        LessThan(F("close__voided_at"), F("event__voided_at")),
    )
    # Of a deed and its close, whichever was voided first struck the line.
    struck = {
        key: (of_close, close) if of_close and (close_first or not of_event) else (of_event, event)
        for key, event, of_event, close, of_close, close_first in rows
    }
    amendments = journal.events(viewer).filter(replaces__in={old for _, old in struck.values()})
    new = dict(amendments.values_list("replaces", "id"))
    return {key: (reason, new.get(old)) for key, (reason, old) in struck.items()}
