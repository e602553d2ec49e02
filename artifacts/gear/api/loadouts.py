"""Reading a campaign's gear. All writing is done by events."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from artifacts.gear import selectors
from artifacts.gear.api.calculator import CategorySerializer, ReckoningSerializer
from campaign.core.api.base import CampaignApi
from campaign.core.api.output import Id, Texts
from campaign.core.api.schema import endpoint


def _numbers(source: str | None = None) -> serializers.DictField:
    return serializers.DictField(child=serializers.IntegerField(), source=source)


class PieceSerializer(serializers.Serializer):
    artifact = Id(source="key")
    name = serializers.CharField()
    caliber = serializers.IntegerField()
    quantity = serializers.IntegerField()
    load = serializers.IntegerField()
    stowed = serializers.BooleanField()
    wear = serializers.IntegerField()


class HeldCategorySerializer(CategorySerializer):
    items = PieceSerializer(many=True)


class CashSerializer(serializers.Serializer):
    credits = serializers.IntegerField(help_text="What is left this session.")
    rented = _numbers()
    lapsed = _numbers()


class LoadoutSerializer(ReckoningSerializer):
    budget_points = serializers.IntegerField(source="loadout.budget_points")
    special = serializers.IntegerField(source="loadout.special")
    cap = serializers.IntegerField(source="loadout.cap")
    extra_categories = Texts(source="loadout.extra_categories")
    ratings = _numbers("loadout.ratings")
    pooled = _numbers("loadout.pooled")
    categories = serializers.DictField(child=HeldCategorySerializer())
    cash = CashSerializer(allow_null=True, help_text="For the character's player and the GM.")


class PartyGearSerializer(serializers.Serializer):
    session_running = serializers.BooleanField()
    categories = serializers.DictField(child=HeldCategorySerializer())


class LoadoutApi(CampaignApi):
    @endpoint(gives=LoadoutSerializer)
    def get(self, request: Request, id: str) -> Response:
        """A character's ratings, loads and spending cash."""
        selectors.must_be_switched_on(self.viewer)
        outfit = selectors.outfit(self.viewer, id)
        return self.show(LoadoutSerializer, vars(outfit.reckoning) | {"cash": outfit.cash})


class PartyGearApi(CampaignApi):
    @endpoint(gives=PartyGearSerializer)
    def get(self, request: Request) -> Response:
        """The party pool with its gear, and whether a game session is running."""
        selectors.must_be_switched_on(self.viewer)
        running = selectors.session_is_running(self.viewer)
        gear = {"session_running": running, "categories": selectors.pool(self.viewer)}
        return self.show(PartyGearSerializer, gear)
