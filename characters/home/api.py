"""What a home shows that no other route does: the news, and the ranks ahead."""

from operator import attrgetter

from django.http import Http404
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.output import AmountField, Id
from campaign.core.api.schema import endpoint
from campaign.core.changes.reading import latest_cursor
from campaign.requests.api import PlayerRequestSerializer
from characters.api.standings import StandingSerializer
from characters.claims.api import ClaimSerializer
from characters.home import services
from characters.home.inputs import Seen
from characters.home.selectors import ranks
from characters.home.selectors.news import news
from characters.selectors import party
from characters.selectors.standings import standings_of


class StandingMoveSerializer(serializers.Serializer):
    standing = StandingSerializer()
    rank_before = serializers.IntegerField()
    points = AmountField(help_text="Gained or lost, all told.")


class DeedAmountSerializer(serializers.Serializer):
    community = Id()
    points = AmountField()
    was = AmountField(help_text="Before the correction, if there was one.")


class NewDeedSerializer(serializers.Serializer):
    event = serializers.CharField()
    character = Id()
    day = serializers.IntegerField()
    summary = serializers.CharField()
    opening = serializers.BooleanField(help_text="It sets the box, and does not add to it.")
    amounts = DeedAmountSerializer(many=True)
    correction = serializers.CharField(help_text="`amended`, `voided` or empty.")
    reason = serializers.CharField(help_text="For the correction.")
    known_before = serializers.BooleanField(help_text="It stood already at the last visit.")


class NewsSerializer(serializers.Serializer):
    cursor = serializers.CharField()
    since = serializers.DateTimeField(allow_null=True, help_text="Null on a first visit.")
    moves = StandingMoveSerializer(many=True)
    deeds = NewDeedSerializer(many=True, help_text="Of the latest eight events and eight voids.")
    more_deeds = serializers.BooleanField()
    requests = PlayerRequestSerializer(many=True)
    claims = ClaimSerializer(many=True)


class GainSerializer(serializers.Serializer):
    effect = serializers.CharField(help_text="A field of the character's `effects/`.")
    now = serializers.IntegerField()
    then = serializers.IntegerField()


class NextRankSerializer(serializers.Serializer):
    standing = StandingSerializer()
    to_go = AmountField(source="standing.to_go", help_text="0 for a child, who needs the rite.")
    gains = GainSerializer(many=True)


class NewsApi(CampaignApi):
    players_write = True

    @endpoint(gives=NewsSerializer)
    def get(self, request: Request) -> Response:
        """What changed for your characters since your last visit. Reading it is not a visit."""
        cursor = latest_cursor(self.viewer)  # first, so that no change can fall between the two
        return self.show(NewsSerializer, {"cursor": cursor, **vars(news(self.viewer))})

    @endpoint(takes=Seen, status=204)
    def post(self, request: Request) -> Response:
        """Count as a visit. It is refused if there has been a change since the cursor."""
        seen = self.body(Seen)
        services.note_visit(self.viewer, seen.cursor, read=seen.read)
        return Response(status=204)


class NextRanksApi(CampaignApi):
    @endpoint(gives=NextRankSerializer, paged=True)
    def get(self, request: Request, id: str) -> Response:
        """How far each next rank is, and what it will give. For its player and the GM."""
        character = party.profile(self.viewer, id)
        if not character.sees_private:
            raise Http404("Rank effects are for the character's player and the GM.")
        ahead = [ranks.next_rank(self.viewer, row) for row in standings_of(self.viewer, character)]
        page = self.paging().of_list(ahead, attrgetter("standing.id"))
        return self.show_page(NextRankSerializer, page)


class CloseToARankApi(CampaignApi):
    @endpoint(gives=StandingSerializer, paged=True)
    def get(self, request: Request) -> Response:
        """The party's standings that have three quarters of the next rank, the nearest first."""
        close = ranks.close_to_a_rank(self.viewer)
        return self.show_page(StandingSerializer, self.paging().of_list(close))
