"""Deleted campaigns, for the 30 days in which their owner can bring them back."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import Api
from campaign.core.api.schema import endpoint
from campaign.core.selectors.table import viewer_for
from campaign.seats import selectors
from campaign.seats.services import deleting
from campaign.table.api.campaigns import CampaignSerializer


class DeletedCampaignSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    deleted_at = serializers.DateTimeField()


class DeletedCampaignsApi(Api):
    @endpoint(gives=DeletedCampaignSerializer, paged=True)
    def get(self, request: Request) -> Response:
        """The campaigns that you deleted in the last 30 days."""
        deleted = [*selectors.deleted_campaigns(self.user).values()]
        return self.show_page(DeletedCampaignSerializer, self.paging().of_list(deleted))


class BringBackApi(Api):
    @endpoint(gives=CampaignSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Bring one back as it was, with everyone in their seat."""
        deleting.bring_back(self.user, id)
        return self.show(CampaignSerializer, viewer_for(self.user, id))
