"""The party side by side. However big it is, a page shows a bounded part of it."""

from collections import Counter
from dataclasses import dataclass

from campaign.core.selectors import places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About
from characters import facts
from characters.rules.chart import Chart
from characters.selectors import secrets
from characters.selectors.climb import climbs_compared
from characters.selectors.party import Profile, members
from characters.selectors.standings import StandingRow, standings, standings_of

MOST_CARDS = 12
STANDINGS_ON_A_CARD = 3


@dataclass(frozen=True)
class Card:
    character: Profile
    standings: list[StandingRow]
    more: int  # standings, which their own page has


@dataclass(frozen=True)
class Roster:
    cards: list[Card]
    others: list[Profile]  # in play too, but with no room for a card
    gone: list[Profile]  # the dead and the retired


@dataclass(frozen=True)
class Comparison:
    community: KnownCommunity
    choices: list[KnownCommunity]
    chart: Chart | None


def roster(viewer: Viewer) -> Roster:
    """The viewer's own come first. If not all fit, the cards go to the last to earn anything."""
    ledgers, playing = facts.all_ledgers(viewer), _in_play(viewer)

    def claim(each: Profile) -> tuple[bool, int]:
        days = (ledgers[each.id][key].last_day for key in _known_to(viewer, each))
        return each.plays, max(days, default=viewer.campaign.day)

    chosen = {each.id for each in sorted(playing, key=claim, reverse=True)[:MOST_CARDS]}
    playing.sort(key=lambda each: not each.plays)
    return Roster(
        [_card(viewer, each) for each in playing if each.id in chosen],
        [each for each in playing if each.id not in chosen],
        [each for each in members(viewer).values() if not each.active],
    )


def comparison(viewer: Viewer, community: str | None) -> Comparison | None:
    """With this community or, if it knows none of them, with the one that knows the most."""
    playing = _in_play(viewer)
    knows = Counter(key for each in playing for key in _known_to(viewer, each))
    choices = [each for key, each in places.communities(viewer).items() if key in knows]
    choices.sort(key=lambda each: -knows[each.id])
    if not choices:
        return None
    chosen = next((each for each in choices if each.id == community), choices[0])
    rows = _ranked([row for each in playing for row in standings_of(viewer, each, chosen.id)])
    return Comparison(chosen, choices, climbs_compared(viewer, rows))


def standings_with(viewer: Viewer, community: str) -> list[StandingRow]:
    """The highest first. A contact who has earned nothing is only a contact."""
    rows = standings(viewer, community=community)
    return _ranked([row for row in rows if row.climb or not row.character.npc])


def at_a_glance(viewer: Viewer) -> list[tuple[Profile, StandingRow | None]]:
    """One standing for each in play: a new rank, or else that with their own community."""
    return [
        (each, max(standings_of(viewer, each), key=lambda row: row.new_rank, default=None))
        for each in _in_play(viewer)
    ]


def _in_play(viewer: Viewer) -> list[Profile]:
    return [each for each in members(viewer).values() if each.active]


def _known_to(viewer: Viewer, character: Profile) -> list[str]:
    """The communities with which the viewer may know that they have a ledger."""
    ledgers = facts.all_ledgers(viewer)[character.id]
    return [key for key in ledgers if secrets.may_see(viewer, About(character.id, key))]


def _ranked(rows: list[StandingRow]) -> list[StandingRow]:
    return sorted(rows, key=lambda row: (-row.rank, -row.points))


def _card(viewer: Viewer, character: Profile) -> Card:
    """Their own communities, then where they stand highest."""
    own = character.belonging.own
    rows = _ranked(standings_of(viewer, character))
    rows.sort(key=lambda row: row.community.id not in own)
    return Card(character, rows[:STANDINGS_ON_A_CARD], len(rows[STANDINGS_ON_A_CARD:]))
