"""Standings and ledgers as rows, with only what the viewer may see."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from campaign.core.selectors.paging import Paging
from campaign.core.viewer import Viewer
from campaign.rules.points import Hundredths, plain
from characters.inputs import StandingFilter
from characters.selectors import party
from characters.selectors.ledger import LedgerLine, ledger_page
from characters.selectors.standings import standings_of
from characters.sheets.files.writing import Value

# Headings and their widths. The standings are a roster that can be imported again.
STANDINGS = {
    **{"Character": 24, "Kind": 18, "Charisma": 10, "Member of": 24, "Secret": 8, "Cover": 16},
    **{"Community": 24, "Rank": 7, "Title": 14, "Points": 11, "Next costs": 11},
    **{"State": 9, "Hidden character": 18, "Hidden community": 18, "Cryptic community": 18},
}
LEDGERS = {
    **{"Day": 7, "Character": 24, "Community": 24, "Points": 11, "Reason": 40, "Steps": 60},
    **{"Rank after": 11, "Points after": 12, "Voided": 11, "Why voided": 24},
    **{"Opens at rank": 14},
}
_LINES_AT_ONCE = 2_000


def standing_rows(viewer: Viewer, asked: StandingFilter) -> Iterator[Sequence[Value]]:
    """A character with no standing has a row too, whose rank says whether they are an adult."""
    for profile in party.profiles(viewer).values():
        if asked.character not in (None, profile.id):
            continue
        who = (
            profile.name,
            profile.kind.replace("_", " "),
            profile.charisma,
            profile.community.name if profile.community else None,
            "yes" if profile.secret else None,
            profile.cover.name if profile.cover else None,
        )
        now = (profile.state, "yes" if profile.hidden else None)
        rows = standings_of(viewer, profile)
        if not rows and asked.community is None:
            yield (*who, None, int(profile.adult), None, None, None, *now, None, None)
        for row in (row for row in rows if asked.community in (None, row.community.id)):
            standing = (row.rank, row.title, _amount(row.points), _amount(row.next_rank_cost))
            hidden = "yes" if row.community.hidden else None
            cryptic = "yes" if row.community.cryptic else None
            yield (*who, row.community.name, *standing, *now, hidden, cryptic)


def ledger_rows(viewer: Viewer, asked: StandingFilter) -> Iterator[Sequence[Value]]:
    """Oldest first. A void line's points are in a column apart, so that no sum counts them."""
    for profile in party.profiles(viewer).values():
        if asked.character not in (None, profile.id):
            continue
        lines: list[LedgerLine] = []
        cursor: str | None = ""
        while cursor is not None:
            paging = Paging(cursor, _LINES_AT_ONCE)
            page = ledger_page(viewer, profile, paging, community=asked.community)
            lines, cursor = lines + page.items, page.cursor
        for line in reversed(lines):
            yield (
                line.day,
                profile.name,
                line.community.name,
                None if line.void else _amount(line.points),
                line.summary,
                "; ".join(line.steps),
                line.rank_after,
                _amount(line.points_after),
                _amount(line.points) if line.void else None,
                line.void_reason,
                line.opens_at_rank,
            )


def _amount(points: Hundredths | None) -> Decimal | None:
    return None if points is None else Decimal(plain(points))
