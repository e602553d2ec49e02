"""Communities, bases and adventures."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from campaign.core.api.output import Texts
from campaign.core.api.resources import Deletable
from campaign.core.selectors import places
from campaign.models import Base, Community
from campaign.table.inputs.places import BaseFields, CommunityFields
from campaign.table.services.places import delete_base, delete_community, save_base, save_community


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


class CommunityApi(Deletable):
    """Towns, clans and Cryptic Alliances."""

    gives, takes = CommunitySerializer, CommunityFields

    def things(self) -> Mapping[str, Community]:
        return places.communities(self.viewer)

    def save(self, typed: Any, thing: Any = None) -> Community:
        return save_community(self.viewer, typed, thing)

    def remove(self, thing: Community) -> None:
        delete_community(self.viewer, thing)


class BaseApi(Deletable):
    """The settlements of communities."""

    gives, takes = BaseSerializer, BaseFields

    def things(self) -> Mapping[str, Base]:
        return places.bases(self.viewer)

    def save(self, typed: Any, thing: Any = None) -> Base:
        return save_base(self.viewer, typed, thing)

    def remove(self, thing: Base) -> None:
        delete_base(self.viewer, thing)
