from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.schema import endpoint
from campaign.core.selectors import one, table
from campaign.seats.inputs import RoleFields
from campaign.seats.services import seats


class SeatSerializer(serializers.Serializer):
    id = serializers.CharField()
    campaign = serializers.CharField(source="campaign_id")
    user = serializers.CharField(source="user.username")
    role = serializers.CharField()


class SeatsApi(CampaignApi):
    @endpoint(gives=SeatSerializer, paged=True, operation_id="seats_list")
    def get(self, request: Request) -> Response:
        """Who is at the table. A seat is taken by accepting an invite."""
        everyone = [*table.seats(self.viewer).values()]
        return self.show_page(SeatSerializer, self.paging().of_list(everyone))


class SeatApi(CampaignApi):
    players_write = True

    @endpoint(gives=SeatSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One seat, with its user and role."""
        return self.show(SeatSerializer, one(table.seats(self.viewer), id))

    @endpoint(takes=RoleFields, gives=SeatSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Make a player a GM, or a GM a player."""
        self.viewer.must_be_gm()
        typed = self.body(RoleFields, over={"role": one(table.seats(self.viewer), id).role})
        seats.change_role(self.viewer, id, typed.role)
        return self.get(request, id)

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Leave, or as a GM unseat someone. Their characters stay, with no player."""
        seats.unseat(self.viewer, id)
        return Response(status=204)
