"""Communities and bases."""

from typing import Any

from rest_framework import serializers

from campaign.core.api.output import Id, Texts
from campaign.core.api.resources import Deletable
from campaign.core.inputs.refs import BaseRef, CommunityRef
from campaign.core.selectors import places
from campaign.core.selectors.places import KnownBase, KnownCommunity
from campaign.models import Base, Community
from campaign.table.inputs.places import BaseFields, CommunityFields
from campaign.table.services.places import delete_base, delete_community, save_base, save_community


class CommunitySerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    gm_note = serializers.CharField(help_text="For a GM only.")
    key = serializers.SerializerMethodField()
    cryptic = serializers.BooleanField()
    hidden = serializers.BooleanField()
    retired = serializers.BooleanField()
    hostile_to = serializers.SerializerMethodField()
    friendly_to = serializers.SerializerMethodField()
    titles = Texts()
    colour = serializers.CharField()
    emblem = serializers.CharField()

    def get_key(self, community: KnownCommunity) -> str | None:
        return community.key or None

    def get_hostile_to(self, community: KnownCommunity) -> list[str]:
        return [each.id for each in places.enemies(self.context["viewer"], community.id)]

    def get_friendly_to(self, community: KnownCommunity) -> list[str]:
        return [each.id for each in places.friends(self.context["viewer"], community.id)]


class BaseSerializer(serializers.Serializer):
    id = serializers.CharField()
    community = Id()
    name = serializers.CharField()
    tech_level = serializers.IntegerField()
    facility_bonus = serializers.IntegerField()
    retired = serializers.BooleanField()


class CommunityApi(Deletable):
    """Towns, clans and Cryptic Alliances."""

    gives, takes = CommunitySerializer, CommunityFields
    ref = CommunityRef

    def save(self, typed: Any, thing: Any = None) -> Community:
        return save_community(self.viewer, typed, thing and thing.id)

    def remove(self, thing: KnownCommunity) -> None:
        delete_community(self.viewer, thing.id)


class BaseApi(Deletable):
    """The settlements of communities."""

    gives, takes = BaseSerializer, BaseFields
    ref = BaseRef

    def save(self, typed: Any, thing: Any = None) -> Base:
        return save_base(self.viewer, typed, thing and thing.id)

    def remove(self, thing: KnownBase) -> None:
        delete_base(self.viewer, thing.id)
