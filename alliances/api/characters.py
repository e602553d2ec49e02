"""A character's memberships and prospects, and the party of a paper campaign."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from alliances.inputs.moving_in import PaperCampaign
from alliances.selectors.hindsight import weighed_prospects
from alliances.selectors.history import history
from alliances.services.moving_in import move_in
from campaign.core.api.base import CampaignApi
from campaign.core.api.output import AmountField, Id, ProblemSerializer
from campaign.core.api.schema import endpoint
from characters.api.characters import CharacterSerializer
from characters.selectors import party


class MembershipSerializer(serializers.Serializer):
    from_day = serializers.IntegerField(allow_null=True, help_text="Null for the first.")
    community = Id(allow_null=True, help_text="Null for a wanderer.")
    secret = serializers.BooleanField()
    cover = Id(allow_null=True)


class BarSerializer(ProblemSerializer):
    from_day = serializers.IntegerField(allow_null=True)
    from_rank = serializers.IntegerField(allow_null=True)


class ProspectSerializer(serializers.Serializer):
    alliance = Id()
    chance = serializers.IntegerField()
    refusal = BarSerializer(source="bar", allow_null=True, help_text="Null if they may try today.")
    past_deeds = AmountField(source="points", help_text="Their worth to one of its members.")
    past_deeds_by_kind = serializers.DictField(source="parts", child=AmountField())


class CarriedOverSerializer(serializers.Serializer):
    community = Id()
    rank = serializers.IntegerField()
    points = AmountField()


class ArrivalSerializer(CharacterSerializer):
    id = serializers.CharField(allow_null=True, help_text="Null in a preview.")
    standings = CarriedOverSerializer(many=True)


class MovedInSerializer(serializers.Serializer):
    event = serializers.CharField(allow_null=True, help_text="Void it to undo all of this.")
    day = serializers.IntegerField()
    characters = ArrivalSerializer(many=True)
    warnings = ProblemSerializer(many=True)


class MembershipsApi(CampaignApi):
    @endpoint(gives=MembershipSerializer, paged=True)
    def get(self, request: Request, id: str) -> Response:
        """Where a character has belonged, oldest first."""
        periods = history(self.viewer, party.profile(self.viewer, id))
        return self.show_page(MembershipSerializer, self.paging().of_list(periods))


class ProspectsApi(CampaignApi):
    @endpoint(gives=ProspectSerializer, paged=True)
    def get(self, request: Request, id: str) -> Response:
        """Which alliances a character could try, and when. For its player and the GM."""
        found = weighed_prospects(self.viewer, party.profile(self.viewer, id))
        return self.show_page(ProspectSerializer, self.paging().of_list(found))


class MoveInApi(CampaignApi):
    previews = True

    @endpoint(takes=PaperCampaign, gives=MovedInSerializer, status=201, previews=True)
    def post(self, request: Request) -> Response:
        """Set the day, and add characters with their ranks and points. All or nothing."""
        moved = move_in(self.viewer, self.body(PaperCampaign), preview=self.previewing)
        unstored = {"id": None} if self.previewing else {}
        characters = [
            vars(each.character) | unstored | {"standings": each.standings}
            for each in moved.arrivals
        ]
        answer = vars(moved) | {"characters": characters}
        return self.show(MovedInSerializer, answer, 200 if self.previewing else 201)
