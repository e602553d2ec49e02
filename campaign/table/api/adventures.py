from typing import Any

from rest_framework import serializers

from campaign.core.api.output import Id
from campaign.core.api.resources import Deletable
from campaign.core.inputs.refs import AdventureRef
from campaign.core.selectors.adventures import KnownAdventure
from campaign.models import Adventure
from campaign.table.inputs.adventures import AdventureFields
from campaign.table.services.adventures import delete_adventure, save_adventure


class AdventureSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    patron = Id(allow_null=True)
    planned = serializers.BooleanField(help_text="Only a GM knows of it. Set it false to start.")
    closed = serializers.BooleanField()
    closed_day = serializers.IntegerField(allow_null=True)
    gm_note = serializers.CharField(help_text="For a GM only.")


class AdventureApi(Deletable):
    """While an adventure is open, its deeds are drafts."""

    gives, takes = AdventureSerializer, AdventureFields
    ref = AdventureRef

    def save(self, typed: Any, thing: Any = None) -> Adventure:
        return save_adventure(self.viewer, typed, thing and thing.id)

    def remove(self, thing: KnownAdventure) -> None:
        delete_adventure(self.viewer, thing.id)
