"""A sheet's rows as the commands that a GM would have typed, less those already imported."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from campaign.core.facts import all_communities
from campaign.core.journal.commands import Command
from campaign.core.wording import tell
from campaign.models import Community
from campaign.rules.points import plain
from campaign.rules.time import Moment
from characters import facts
from characters.events import Award, OpeningBalance, Rite
from characters.rules.deeds import AwardType
from characters.services.ledgers import BEHIND_OPENING
from characters.sheets.rules.award_log import Logged
from characters.sheets.rules.cells import name_key
from characters.sheets.selectors.imports import imported, opening_days
from characters.sheets.services.cast import Cast

NO_REASON = "From a spreadsheet"


class Order(NamedTuple):
    row: int
    command: Command | None  # none for a row that is in the campaign already


def roster_orders(cast: Cast, day: int) -> Iterator[Order]:
    viewer = cast.viewer
    seen = {
        (was["character"], was["community"], was["rank"], was["points"])
        for _, was in imported(viewer, OpeningBalance.kind)
    }
    for listed in cast.reading.roster:
        character = cast.character(listed.name)
        if character.rite is None and any(listed.ranks):
            yield Order(listed.name.row, Rite(character=character, day=day))
        for row, name, rank, points in listed.balances.values():
            community = cast.community(name)
            now = facts.standing_at(viewer, character, community.id)
            opened = community.id in facts.all_ledgers(viewer)[character.id]
            known = (character.id, community.id, rank, plain(points)) in seen
            if known or (opened and (now.rank, now.points) == (rank, points)):
                yield Order(row, None)
            else:
                opening = OpeningBalance(
                    character=character, community=community, rank=rank, points=points, day=day
                )
                yield Order(row, opening)


def log_orders(cast: Cast) -> Iterator[Order]:
    """In order of day. Two like rows are two awards, so what was imported is counted."""
    dated = any(each.day for each in cast.reading.log)
    seen = Counter(
        (
            dated and day,
            *was["characters"],
            *was["communities"],
            was["points"],
            name_key(was["reason"]),
        )
        for day, was in imported(cast.viewer, Award.kind)
    )
    openings = opening_days(cast.viewer)
    for logged in sorted(cast.reading.log, key=lambda each: each.day or 0):
        row, character = logged.character.row, cast.character(logged.character)
        community, reason = _giver(cast, logged), logged.reason or NO_REASON
        if community is None:
            cast.findings.problem(f"{character} is a wanderer, so name a community.", row)
            continue
        gist = (
            logged.day or False,
            character.id,
            community.id,
            plain(logged.points),
            name_key(reason),
        )
        seen[gist] -= 1
        if seen[gist] >= 0:
            yield Order(row, None)
            continue
        if logged.day and logged.day < openings.get((character.id, community.id), 0):
            step = BEHIND_OPENING(character=character.id, community=community.id)
            cast.findings.note(tell(cast.viewer, step), row)
        award = Award(
            type=AwardType.ADJUSTMENT,
            day=logged.day,
            characters=[character],
            communities=[community],
            credit_own=False,
            points=logged.points,
            reason=reason,
        )
        yield Order(row, award)


def _giver(cast: Cast, logged: Logged) -> Community | None:
    if logged.community:
        return cast.community(logged.community)
    viewer, campaign = cast.viewer, cast.viewer.campaign
    moment = Moment(logged.day or campaign.day, campaign.last_number + 1)
    own = facts.belonging_at(viewer, cast.character(logged.character), moment).community
    return all_communities(viewer)[own] if own else None
