"""Standings, ledgers and what rank does."""

from operator import attrgetter

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.output import AmountField, Id, Texts
from campaign.core.api.schema import endpoint
from characters.inputs import CommunityFilter, StandingFilter
from characters.selectors import party, standings
from characters.selectors.corrections import corrections
from characters.selectors.ledger import ledger_page


class StandingSerializer(serializers.Serializer):
    character = Id()
    character_name = serializers.CharField(source="character.name")
    community = Id()
    community_name = serializers.CharField(source="community.name")
    rank = serializers.IntegerField()
    title = serializers.CharField()
    points = AmountField()
    next_rank_cost = AmountField(allow_null=True, help_text="Null for a child, who needs the rite.")


class LedgerLineSerializer(serializers.Serializer):
    event = serializers.CharField()
    day = serializers.IntegerField()
    community = Id()
    summary = serializers.CharField()
    points = AmountField()
    steps = Texts()
    void = serializers.BooleanField()
    void_reason = serializers.CharField()
    replaced_by = serializers.CharField(allow_null=True, help_text="The event that amended it.")
    rank_after = serializers.IntegerField(allow_null=True, help_text="Null for a void line.")
    points_after = AmountField(allow_null=True)


class DifferenceSerializer(serializers.Serializer):
    community = serializers.CharField()
    before = AmountField()
    after = AmountField()


class CorrectedEventSerializer(serializers.Serializer):
    event = serializers.CharField()
    summary = serializers.CharField()
    day = serializers.IntegerField()
    reason = serializers.CharField()
    replaced_by = serializers.CharField(allow_null=True)
    differences = DifferenceSerializer(many=True, help_text="The points that it gave, and gives.")


class EffectsSerializer(serializers.Serializer):
    rank = serializers.IntegerField()
    charisma = serializers.IntegerField()
    charisma_with_machines = serializers.IntegerField()
    shopping_bonus = serializers.IntegerField()
    borrow_limit_gold = serializers.IntegerField()
    shelter_nights = serializers.IntegerField()
    research_modifier = serializers.IntegerField()
    figure_out_bonus = serializers.IntegerField()
    figure_out_medical_bonus = serializers.IntegerField()
    patients_per_day = serializers.IntegerField()


class StandingsApi(CampaignApi):
    @endpoint(gives=StandingSerializer, query=StandingFilter, paged=True)
    def get(self, request: Request) -> Response:
        """For each ledger that has lines, and each present membership and cover."""
        asked = self.query(StandingFilter)
        rows = standings.standings(
            self.viewer, character=asked.character, community=asked.community
        )
        return self.show_page(StandingSerializer, self.paging().of_list(rows))


class LedgerApi(CampaignApi):
    @endpoint(gives=LedgerLineSerializer, query=CommunityFilter, paged=True)
    def get(self, request: Request, id: str) -> Response:
        """A character's lines, newest first."""
        character = party.profile(self.viewer, id)
        community = self.query(CommunityFilter).community
        page = ledger_page(self.viewer, character, self.paging(), community=community)
        return self.show_page(LedgerLineSerializer, page)


class CorrectionsApi(CampaignApi):
    @endpoint(gives=CorrectedEventSerializer, paged=True)
    def get(self, request: Request, id: str) -> Response:
        """The last five voids and amendments of a fortnight. For its player and the GM."""
        found = corrections(self.viewer, party.profile(self.viewer, id))
        return self.show_page(
            CorrectedEventSerializer, self.paging().of_list(found, attrgetter("event"))
        )


class EffectsApi(CampaignApi):
    @endpoint(gives=EffectsSerializer, query=CommunityFilter)
    def get(self, request: Request, id: str) -> Response:
        """What rank does with a community, by default their own. For its player and the GM."""
        character = party.profile(self.viewer, id)
        community = self.query(CommunityFilter).community
        return self.show(EffectsSerializer, standings.effects(self.viewer, character, community))
