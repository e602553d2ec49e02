"""What has been given, lent and saved, and what a gift would pay."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from artifacts.inputs import AdviceQuery
from artifacts.selectors import advice, gifts, holdings, loans, purses
from campaign.core.api.base import CampaignApi
from campaign.core.api.output import AmountField, Id, ProblemSerializer, Texts
from campaign.core.api.schema import endpoint
from characters.inputs import CommunityFilter
from characters.selectors import party


class DealingSerializer(serializers.Serializer):
    id = serializers.CharField(help_text="That of its event.")
    day = serializers.IntegerField()
    character = serializers.CharField()
    community = serializers.CharField()
    quantity = serializers.IntegerField()


class GiftSerializer(DealingSerializer):
    artifact = serializers.CharField()
    state = serializers.CharField(
        help_text="`paid`, `unknown` (open to discovery) or `discovered`."
    )


class OpenLoanSerializer(DealingSerializer):
    base = serializers.CharField()
    name = serializers.CharField()
    price = AmountField(help_text="Of all that was lent.")
    out = serializers.BooleanField()
    overdue = serializers.BooleanField()
    outcome = serializers.CharField(help_text="Empty while it is out.")
    debt = AmountField()


class CreditSerializer(serializers.Serializer):
    community = Id()
    limit = AmountField(source="credit.limit")
    out = AmountField(source="credit.out")
    left = AmountField(source="credit.left")
    debt = AmountField(source="credit.debt")


class PurseSerializer(serializers.Serializer):
    character = serializers.CharField(allow_null=True, help_text="Null is the party.")
    domars = AmountField()


class OfferSerializer(serializers.Serializer):
    community = Id()
    points = AmountField(allow_null=True, help_text="Null if it would be refused.")
    steps = Texts()
    rank = serializers.IntegerField()
    rank_after = serializers.IntegerField()
    refusal = ProblemSerializer(allow_null=True)


class AdviceSerializer(serializers.Serializer):
    character = Id()
    quantity = serializers.IntegerField()
    price = AmountField(allow_null=True, help_text="Of them all. Null is priceless.")
    offers = OfferSerializer(many=True)


class GiftsApi(CampaignApi):
    @endpoint(gives=GiftSerializer, query=CommunityFilter, paged=True)
    def get(self, request: Request) -> Response:
        """What has been turned in, newest first."""
        community = self.query(CommunityFilter).community
        given = gifts.given(self.viewer, community)
        return self.show_page(GiftSerializer, self.paging().of_list(given))


class OpenLoansApi(CampaignApi):
    @endpoint(gives=OpenLoanSerializer, paged=True)
    def get(self, request: Request) -> Response:
        """The loans that are still out, or have left a debt."""
        page = self.paging().of_list(loans.unsettled(self.viewer))
        return self.show_page(OpenLoanSerializer, page)


class CreditApi(CampaignApi):
    @endpoint(gives=CreditSerializer, paged=True)
    def get(self, request: Request, id: str) -> Response:
        """In domars, with each of their lenders. Only their player and the GM are told."""
        lenders = loans.lenders(self.viewer, party.profile(self.viewer, id))
        page = self.paging().of_list(lenders, lambda lender: lender.community.id)
        return self.show_page(CreditSerializer, page)


class PursesApi(CampaignApi):
    @endpoint(gives=PurseSerializer, paged=True)
    def get(self, request: Request) -> Response:
        """The party's purse, and those of the viewer's own characters. A GM sees all."""
        rows = [{"character": k, "domars": v} for k, v in purses.purses(self.viewer).items()]
        page = self.paging().of_list(rows, lambda row: row["character"] or "party")
        return self.show_page(PurseSerializer, page)


class AdviceApi(CampaignApi):
    @endpoint(gives=AdviceSerializer, query=AdviceQuery)
    def get(self, request: Request, id: str) -> Response:
        """Give, sell or keep? What each community would pay one of the viewer's characters."""
        stack, asked = holdings.holding(self.viewer, id), self.query(AdviceQuery)
        advised = advice.advise(self.viewer, stack.id, asked.character, asked.quantity)
        return self.show(AdviceSerializer, advised)
