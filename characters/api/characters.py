from typing import Any

from django.core.exceptions import PermissionDenied
from rest_framework import serializers

from campaign.core.api.output import Id
from campaign.core.api.resources import Deletable
from campaign.core.inputs import Shape
from campaign.core.inputs.refs import start_of_edit
from characters.inputs import CharacterFields, CharacterRef, NewCharacter
from characters.models import Character
from characters.selectors.party import Profile
from characters.services.characters import (
    create_character,
    delete_character,
    edit_character,
    editable_fields,
)


class CharacterSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField(source="given_name")
    kind = serializers.CharField()
    charisma = serializers.IntegerField()
    state = serializers.CharField()
    adult = serializers.BooleanField()
    player = serializers.CharField(allow_null=True)
    notes = serializers.CharField(help_text="For its player and the GM.")
    gm_note = serializers.CharField(help_text="For a GM only.")
    npc = serializers.BooleanField(help_text="Not of the party: a contact of their community.")
    hidden = serializers.BooleanField()
    community = Id(allow_null=True, help_text="The one that you may know of.")
    secret = serializers.BooleanField()
    cover = Id(allow_null=True)


class CharacterApi(Deletable):
    """Player characters and NPCs. A player may change their own character's name and notes."""

    gives, takes, takes_new = CharacterSerializer, CharacterFields, NewCharacter
    players_write = True
    ref = CharacterRef

    def edited(self, thing: Profile) -> Shape:
        shape = editable_fields(self.viewer, thing.id)
        for_the_gm = self.takes.__dataclass_fields__.keys() - shape.__dataclass_fields__.keys()
        if isinstance(self.request.data, dict) and for_the_gm & self.request.data.keys():
            raise PermissionDenied("A player changes only their character's name and notes.")
        return self.body(shape, over=start_of_edit(self.viewer, shape, CharacterRef, thing.id))

    def save(self, typed: Any, thing: Any = None) -> Character:
        if thing is None:
            return create_character(self.viewer, typed)
        return edit_character(self.viewer, thing.id, typed)

    def remove(self, thing: Profile) -> None:
        delete_character(self.viewer, thing.id)
