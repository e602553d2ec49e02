"""The facts as they would be with another start. They change in memory alone, under no lock."""

from dataclasses import dataclass, replace

from campaign.core.journal.commands import Scene
from campaign.core.journal.planning import Blocked, command_of
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.rules.dice import Dice
from campaign.rules.outcomes import Outcome
from campaign.rules.refusals import Refusal
from campaign.rules.time import BEFORE_ALL_ELSE
from characters import facts
from characters.events.life import RITE
from characters.events.membership import MEMBERSHIP, MembershipChange
from characters.inputs import Origin
from characters.models import Character, Line, Membership
from characters.rules.membership import Belonging
from characters.selectors import party
from characters.services.characters import must_take_players


@dataclass(frozen=True)
class Supposed:
    viewer: Viewer  # its facts are the supposed ones
    character: Character
    start: Belonging
    retold: list[tuple[Event, Outcome]]  # later moves that began from something else
    needless_rite: Event | None


def suppose(viewer: Viewer, key: str, origin: Origin) -> Supposed:
    party.profile(viewer, key)
    supposing = replace(viewer.with_secrets, memory={})
    character = facts.all_characters(supposing)[key]
    community, cover = origin.community, origin.cover
    was = facts.all_memberships(supposing)[key][0].belonging
    for each in (community, cover):
        if each and each.id not in was.own:
            must_take_players(each, npc=character.npc)
    start = Belonging(
        community.id if community else None, origin.secret, cover.id if cover else None
    )
    rite = RITE.history(viewer, key).select_related("event").first()
    if origin.adult != character.born_adult:
        character.born_adult = origin.adult
        character.rite_day, character.rite_number = (
            BEFORE_ALL_ELSE if origin.adult else (None, None)
        )
        if not origin.adult:
            _must_have_no_rank(viewer, character)
    retold = _follow(supposing, character, start)
    return Supposed(
        supposing, character, start, retold, rite.event if rite and origin.adult else None
    )


def _must_have_no_rank(viewer: Viewer, character: Character) -> None:
    ranked = Line.objects.filter(character=character, opens_at_rank__gt=0).live()
    if balances := [line.event for line in ranked.select_related("event")]:
        words = "A child is Rank 0, and a rank was carried over by {}. Amend that to Rank 0 first."
        raise Blocked("not_adult", words, viewer, balances)


def _follow(
    supposing: Viewer, character: Character, start: Belonging
) -> list[tuple[Event, Outcome]]:
    """Carry the start through the later moves, for as long as it makes a difference."""
    periods = facts.all_memberships(supposing)[character.id]
    links = MEMBERSHIP.history(supposing, character.id).select_related("event")
    events = {link.event_id: link.event for link in links}
    retold, belonging = [], start
    for period in periods:
        if period.event_id:
            outcome = _retold(supposing, events[period.event_id])
            retold.append((events[period.event_id], outcome))
            belonging = Belonging(**outcome.states[0].state)
        if period.belonging == belonging:
            break
        _put(period, belonging)
    _put(character, periods[-1].belonging)
    return retold


def _put(row: Character | Membership, new: Belonging) -> None:
    row.community_id, row.secret, row.cover_id = new.community, new.secret, new.cover


def _retold(supposing: Viewer, event: Event) -> Outcome:
    move = command_of(supposing, event)
    assert isinstance(move, MembershipChange)
    try:
        return move.retold(Scene(supposing, event, Dice(None)))
    except Refusal:
        words = "From this start, {} could not have happened. Void that first."
        raise Blocked("has_dependents", words, supposing, [event]) from None
