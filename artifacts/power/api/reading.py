"""Reading a campaign's suits and shields. All writing is done by events."""

from operator import attrgetter

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from artifacts.power import selectors
from artifacts.power.rules.shields import Phase
from campaign.core.api.base import CampaignApi
from campaign.core.api.output import Id
from campaign.core.api.schema import endpoint
from campaign.core.selectors import one


class SuitSerializer(serializers.Serializer):
    id = Id(source="holding.id", help_text="Its artifact's.")
    name = serializers.CharField(source="holding.name")
    holder = Id(source="holding.holder", allow_null=True)
    points = serializers.IntegerField(source="suit.points")
    capacity = serializers.IntegerField(source="suit.capacity")
    recharging = serializers.BooleanField(source="suit.recharging")
    in_use = serializers.BooleanField(source="suit.in_use")
    stowed = serializers.BooleanField()
    core_age = serializers.IntegerField(source="suit.core_age", help_text="In days of use.")
    core_is_old = serializers.BooleanField(source="suit.core_is_old")


class ShieldSerializer(serializers.Serializer):
    id = Id()
    name = serializers.CharField()
    character = Id(allow_null=True, help_text="Null for a foe.")
    strength = serializers.IntegerField(source="now.strength")
    reliability = serializers.IntegerField(source="now.reliability")
    phase = serializers.ChoiceField([each.value for each in Phase], source="now.phase")
    points = serializers.IntegerField(source="now.points")
    pellets = serializers.IntegerField(source="now.pellets")
    overcome = serializers.BooleanField(source="now.overcome")
    boost = serializers.IntegerField(source="now.boost")


class SuitsApi(CampaignApi):
    @endpoint(gives=SuitSerializer, paged=True, operation_id="suits_list")
    def get(self, request: Request) -> Response:
        """Every suit of powered armor that has a cell."""
        selectors.must_be_switched_on(self.viewer)
        armors = list(selectors.armors(self.viewer).values())
        return self.show_page(
            SuitSerializer, self.paging().of_list(armors, attrgetter("holding.id"))
        )


class SuitApi(CampaignApi):
    @endpoint(gives=SuitSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One suit, by the id of its artifact."""
        selectors.must_be_switched_on(self.viewer)
        return self.show(SuitSerializer, one(selectors.armors(self.viewer), id))


class ShieldsApi(CampaignApi):
    @endpoint(gives=ShieldSerializer, paged=True, operation_id="shields_list")
    def get(self, request: Request) -> Response:
        """The shields on the tracker. Only a GM gets the foes'."""
        selectors.must_be_switched_on(self.viewer)
        tracked = selectors.on_tracker(self.viewer)
        return self.show_page(ShieldSerializer, self.paging().of_list(tracked))
