from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import Api, CampaignApi
from campaign.core.api.schema import endpoint
from campaign.core.api.tokens import through
from campaign.core.inputs.shapes import as_typed, serializer_for
from campaign.core.selectors.table import viewers_of
from campaign.core.viewer import Viewer
from campaign.table.inputs.campaigns import CampaignFields, NewCampaign
from campaign.table.inputs.house_rules import ChosenRules
from campaign.table.services.campaigns import create_campaign, delete_campaign, edit_campaign


class CampaignSerializer(serializers.Serializer):
    id = serializers.CharField(source="campaign.id")
    name = serializers.CharField(source="campaign.name")
    day = serializers.IntegerField(source="campaign.day")
    house_rules = serializers.SerializerMethodField()
    role = serializers.CharField(
        source="seat.role", allow_null=True, help_text="Null for a public token."
    )

    @extend_schema_field(serializer_for(ChosenRules))
    def get_house_rules(self, viewer: Viewer) -> dict[str, Any]:
        return as_typed(ChosenRules, viewer.campaign.house_rules)


class CampaignsApi(Api):
    any_token_reads = True

    @endpoint(gives=CampaignSerializer, paged=True, operation_id="campaigns_list")
    def get(self, request: Request) -> Response:
        """The campaigns in which you have a seat."""
        reached = [each for each in viewers_of(self.user) if self.token.reaches(each.campaign.id)]
        viewers = [through(self.token, each) for each in reached]
        page = self.paging().of_list(viewers, lambda viewer: viewer.campaign.id)
        return self.show_page(CampaignSerializer, page)

    @endpoint(takes=NewCampaign, gives=CampaignSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Start a campaign, as its GM."""
        return self.show(
            CampaignSerializer, create_campaign(self.user, self.body(NewCampaign)), 201
        )


@extend_schema(tags=["campaigns"])
class OneCampaignApi(CampaignApi):
    @endpoint(gives=CampaignSerializer)
    def get(self, request: Request) -> Response:
        """The campaign's name, day and house rules, and your role in it."""
        return self.show(CampaignSerializer, self.viewer)

    @endpoint(takes=CampaignFields, gives=CampaignSerializer)
    def patch(self, request: Request) -> Response:
        """House rules are merged. To preview a change of them, use `house-rule-changes/`."""
        typed = self.body(CampaignFields, over={"name": self.viewer.campaign.name})
        edit_campaign(self.viewer, typed)
        return self.get(request)

    @endpoint(status=204)
    def delete(self, request: Request) -> Response:
        """Only its owner may. `deleted-campaigns/` brings it back for 30 days."""
        delete_campaign(self.viewer)
        return Response(status=204)
