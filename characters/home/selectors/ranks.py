"""The ranks that lie ahead."""

from dataclasses import dataclass

from campaign.core.selectors import places
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About
from characters import facts
from characters.home import rules
from characters.home.selectors.news import own_standings
from characters.selectors import party, secrets
from characters.selectors.party import Profile
from characters.selectors.standings import StandingRow, effects, standings_of


@dataclass(frozen=True)
class NextRank:
    standing: StandingRow
    gains: list[rules.Gain]


def next_rank(viewer: Viewer, row: StandingRow) -> NextRank:
    now, then = (effects(viewer, row.character, row.community.id, ahead=n) for n in (0, 1))
    return NextRank(row, rules.gains(now, then))


def nearest_first(viewer: Viewer, character: Profile) -> list[StandingRow]:
    """Of one of the viewer's own: their own community, then the others by what is left to earn."""
    rows = (row for row in own_standings(viewer) if row.character.id == character.id)
    home = character.belonging.community
    return sorted(rows, key=lambda row: (row.community.id != home, row.to_go))


def close_to_a_rank(viewer: Viewer, most: int | None = None) -> list[StandingRow]:
    """Among the party in play, the nearest first."""
    ladder, ledgers = facts.ladder(viewer), facts.all_ledgers(viewer)
    close = [
        (ladder.cost_of_next(1, above=ledger.rank) - ledger.points, place, who, where)
        for place, who in enumerate(party.members(viewer).values())
        if who.active
        for where, ledger in ledgers[who.id].items()
        if rules.is_close(ledger.standing, ladder) and secrets.may_see(viewer, About(who.id, where))
    ]
    order = {key: place for place, key in enumerate(places.communities(viewer))}
    close.sort(key=lambda each: (*each[:2], order.get(each[3], 0)))
    return [row for *_, who, where in close[:most] for row in standings_of(viewer, who, where)]
