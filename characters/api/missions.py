from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.output import AmountField, Id
from campaign.core.api.schema import endpoint
from campaign.core.selectors import one
from campaign.table.inputs.adventures import AdventureFilter
from characters.selectors.missions import missions, missions_of


class MissionSerializer(serializers.Serializer):
    id = serializers.CharField(help_text="Of the draft award that will pay it.")
    adventure = Id()
    summary = serializers.CharField()
    patrons = serializers.ListField(child=Id())
    promised = AmountField()
    hired = serializers.ListField(child=Id())
    hidden = serializers.BooleanField(help_text="The GM keeps it from the players.")


class MissionsApi(CampaignApi):
    @endpoint(
        gives=MissionSerializer, query=AdventureFilter, paged=True, operation_id="missions_list"
    )
    def get(self, request: Request) -> Response:
        """The missions that the party is hired for, and has not been paid for yet."""
        found = missions_of(self.viewer, self.query(AdventureFilter).adventure)
        return self.show_page(MissionSerializer, self.paging().of_list(found))


class MissionApi(CampaignApi):
    @endpoint(gives=MissionSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One mission. Once it is paid it is gone from here, and in the journal."""
        return self.show(MissionSerializer, one(missions(self.viewer), id))
