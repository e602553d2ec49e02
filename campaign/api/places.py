"""Communities, bases and adventures."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from campaign.api.output import Texts
from campaign.api.things import Deletable
from campaign.inputs.things import AdventureFields, BaseFields, CommunityFields
from campaign.models import Adventure, Base, Community
from campaign.selectors import places, table
from campaign.services import things


class CommunitySerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    key = serializers.SerializerMethodField()
    cryptic = serializers.BooleanField()
    hidden = serializers.BooleanField()
    retired = serializers.BooleanField()
    hostile_to = serializers.SerializerMethodField()
    titles = Texts()

    def get_key(self, community: Community) -> str | None:
        return community.key or None

    def get_hostile_to(self, community: Community) -> list[str]:
        return [each.id for each in places.enemies(self.context["viewer"], community)]


class BaseSerializer(serializers.Serializer):
    id = serializers.CharField()
    community = serializers.CharField(source="community_id")
    name = serializers.CharField()
    tech_level = serializers.IntegerField()
    facility_bonus = serializers.IntegerField()
    retired = serializers.BooleanField()


class AdventureSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    patron = serializers.SerializerMethodField()
    closed = serializers.BooleanField()
    closed_day = serializers.IntegerField(allow_null=True)

    def get_patron(self, adventure: Adventure) -> str | None:
        patron = places.known(self.context["viewer"], adventure.patron_id)
        return patron.id if patron else None


class CommunityApi(Deletable):
    """Towns, clans and Cryptic Alliances."""

    gives, takes = CommunitySerializer, CommunityFields

    def things(self) -> Mapping[str, Community]:
        return places.communities(self.viewer)

    def save(self, typed: Any, thing: Any = None) -> Community:
        return things.save_community(self.viewer, typed, thing)

    def remove(self, thing: Community) -> None:
        things.delete_community(self.viewer, thing)


class BaseApi(Deletable):
    """The settlements of communities."""

    gives, takes = BaseSerializer, BaseFields

    def things(self) -> Mapping[str, Base]:
        return places.bases(self.viewer)

    def save(self, typed: Any, thing: Any = None) -> Base:
        return things.save_base(self.viewer, typed, thing)

    def remove(self, thing: Base) -> None:
        things.delete_base(self.viewer, thing)


class AdventureApi(Deletable):
    """While an adventure is open, its deeds are drafts."""

    gives, takes = AdventureSerializer, AdventureFields

    def things(self) -> Mapping[str, Adventure]:
        return table.adventures(self.viewer)

    def save(self, typed: Any, thing: Any = None) -> Adventure:
        return things.save_adventure(self.viewer, typed, thing)

    def remove(self, thing: Adventure) -> None:
        things.delete_adventure(self.viewer, thing)
