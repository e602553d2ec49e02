from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from campaign.core.inputs.shapes import values_of
from campaign.core.journal.unused import delete_unused
from campaign.core.locking import locked
from campaign.core.saving import row_of, save_fields
from campaign.core.viewer import Viewer
from campaign.models import Community, new_id
from campaign.requests import selectors as requests
from campaign.requests.services import decline
from campaign.rules.refusals import Refusal
from characters import facts, signals
from characters.inputs import CharacterFields, NewCharacter, OwnCharacter
from characters.models import Character, Membership
from characters.selectors import party


def must_take_players(community: Community | None, *, npc: bool = False) -> None:
    if community and community.closed_to_players and not npc:
        raise Refusal("closed_to_players", f"{community} takes no player characters.")


def create_character(viewer: Viewer, new: NewCharacter, *, id: str | None = None) -> Character:
    """An event that makes a character has chosen its `id` while planning."""
    viewer.must_be_gm()
    must_take_players(new.community, npc=new.npc)
    must_take_players(new.cover, npc=new.npc)
    fields = values_of(new)
    adult = fields.pop("adult")
    with locked(viewer):
        character = Character.objects.create(
            id=id or new_id(),
            campaign=viewer.campaign,
            born_adult=adult,
            rite_day=0 if adult else None,
            **fields,
        )
        belonging = {name: fields[name] for name in ("community", "secret", "cover")}
        Membership.objects.create(campaign=viewer.campaign, character=character, **belonging)
    return character


def editable_fields(viewer: Viewer, key: str) -> type[OwnCharacter]:
    character = party.profile(viewer, key)
    if viewer.is_gm:
        return CharacterFields
    if character.plays:
        return OwnCharacter
    raise PermissionDenied("Only its player or a GM may change a character.")


def edit_character(viewer: Viewer, key: str, typed: OwnCharacter) -> Character:
    with locked(viewer):
        if editable_fields(viewer, key) is OwnCharacter and type(typed) is not OwnCharacter:
            raise PermissionDenied("A player changes only their character's name and notes.")
        before = facts.all_characters(viewer)[key]
        character = _save(viewer, key, values_of(typed))
        for community in (character.community, character.cover) if before.npc else ():
            must_take_players(community, npc=character.npc)
        if before.player_id not in (None, character.player_id):
            _end_requests(viewer.with_secrets, key)
        if character.player_id not in (None, before.player_id):
            signals.given_to_player.send(Character, viewer=viewer, character=character)
        return character


def _end_requests(viewer: Viewer, key: str) -> None:
    """Whoever asked for the character speaks for them no longer."""
    for request in requests.waiting(viewer):
        if request.input.get("character") == key:
            decline(viewer, request.id, reason="The character has changed hands.")


def reveal_character(viewer: Viewer, key: str) -> Character:
    viewer.must_be_gm()
    with locked(viewer):
        return _save(viewer, key, {"hidden": False})


def _save(viewer: Viewer, key: str, fields: dict[str, Any]) -> Character:
    revealed = fields.get("hidden") is False and row_of(Character, viewer, key).hidden
    when = {"revealed_at": timezone.now()} if revealed else {}
    return save_fields(Character, viewer, key, fields | when)


def delete_character(viewer: Viewer, key: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        character = row_of(Character, viewer, key)
        delete_unused(viewer, character, instead="Choose Fate on their page to retire them.")
