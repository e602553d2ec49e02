"""Claiming and answering. Whether a character is free is checked at both, under the lock."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from campaign.core.inputs import dump, parse
from campaign.core.inputs.shapes import refreshed
from campaign.core.locking import locked
from campaign.core.saving import save_fields
from campaign.core.selectors import table
from campaign.core.viewer import Viewer
from campaign.requests.models import State
from campaign.rules.refusals import Refusal
from characters.claims import facts, selectors
from characters.claims.inputs import Claiming, Proposal
from characters.claims.models import Claim
from characters.inputs import NewCharacter
from characters.models import Character
from characters.selectors import party
from characters.services.characters import create_character, must_take_players
from characters.signals import given_to_player

MOST_WAITING = 5  # for each player


def claim(viewer: Viewer, typed: Claiming) -> Claim:
    with locked(viewer):
        character = party.profile(viewer, typed.character.id)
        if not selectors.is_free(character):
            raise Refusal("not_free", f"{character} is not free to be played.")
        return _ask(viewer, character.name, typed.note, character=character.id)


def propose(viewer: Viewer, typed: Proposal) -> Claim:
    with locked(viewer):
        typed = refreshed(typed, viewer)
        must_take_players(typed.community)
        proposal = {name: value for name, value in dump(typed).items() if name != "note"}
        return _ask(viewer, typed.name, typed.note, proposal=proposal)


def approve(viewer: Viewer, key: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        asked = facts.still_waiting(viewer, key)
        if obstacle := selectors.claims(viewer)[key].obstacle:
            raise Refusal("not_free", obstacle)
        seat = table.seats(viewer)[asked.seat_id]
        if asked.character_id:
            character = save_fields(Character, viewer, asked.character_id, {"player": seat})
            given_to_player.send(Character, viewer=viewer, character=character)  # see `settle`
        else:
            new = parse(NewCharacter, {**(asked.proposal or {}), "player": str(seat)}, viewer)
            _answer(asked, State.APPROVED, character=create_character(viewer, new))


def decline(viewer: Viewer, key: str, *, reason: str = "") -> None:
    viewer.must_be_gm()
    with locked(viewer):
        _answer(facts.still_waiting(viewer, key), State.DECLINED, reason=reason)


def withdraw(viewer: Viewer, key: str) -> None:
    with locked(viewer):
        asked = facts.still_waiting(viewer, key)
        if not viewer.seat or asked.seat_id != viewer.seat.id:
            raise PermissionDenied("Only whoever asked may withdraw a claim. Decline it instead.")
        asked.delete()


def settle(character: Character, **_: Any) -> None:
    """However a character gets a player, nobody is left waiting for them."""
    for each in Claim.objects.filter(character=character, state=State.WAITING):
        if each.seat_id == character.player_id:
            _answer(each, State.APPROVED)
        else:
            _answer(each, State.DECLINED, reason=f"{each.name} has gone to another player.")


def _ask(
    viewer: Viewer,
    name: str,
    note: str,
    *,
    character: str | None = None,
    proposal: dict[str, Any] | None = None,
) -> Claim:
    assert viewer.seat
    theirs = list(Claim.objects.filter(seat=viewer.seat, state=State.WAITING))
    if any((each.character_id, each.name) == (character, name) for each in theirs):
        raise Refusal("already_asked", f"You have asked for {name}, and the GM has yet to answer.")
    if len(theirs) >= MOST_WAITING:
        raise Refusal("too_many_requests", f"You have {MOST_WAITING} waiting. Withdraw one.")
    return Claim.objects.create(
        campaign=viewer.campaign,
        seat=viewer.seat,
        character_id=character,
        proposal=proposal,
        name=name,
        note=note,
    )


def _answer(asked: Claim, state: State, **fields: Any) -> None:
    for name, value in {"state": state, "answered_at": timezone.now(), **fields}.items():
        setattr(asked, name, value)
    asked.save()
