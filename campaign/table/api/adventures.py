from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from campaign.core.api.resources import Deletable
from campaign.core.selectors import places, table
from campaign.models import Adventure
from campaign.table.inputs.adventures import AdventureFields
from campaign.table.services.adventures import delete_adventure, save_adventure


class AdventureSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    patron = serializers.SerializerMethodField()
    closed = serializers.BooleanField()
    closed_day = serializers.IntegerField(allow_null=True)

    def get_patron(self, adventure: Adventure) -> str | None:
        patron = places.known(self.context["viewer"], adventure.patron_id)
        return patron.id if patron else None


class AdventureApi(Deletable):
    """While an adventure is open, its deeds are drafts."""

    gives, takes = AdventureSerializer, AdventureFields

    def things(self) -> Mapping[str, Adventure]:
        return table.adventures(self.viewer)

    def save(self, typed: Any, thing: Any = None) -> Adventure:
        return save_adventure(self.viewer, typed, thing)

    def remove(self, thing: Adventure) -> None:
        delete_adventure(self.viewer, thing)
