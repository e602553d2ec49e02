"""Alliances' terms, and ladders of NPCs."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from alliances.inputs.terms import LadderFields, NewAlliance, TermsFields
from alliances.rules.perk_kinds import PerkKind
from alliances.selectors.alliances import KnownAlliance, alliances, npc_ladder
from alliances.services.alliances import change_terms, found_alliance, save_ladder
from campaign.core.api.base import CampaignApi
from campaign.core.api.output import Texts
from campaign.core.api.resources import ResourceApi
from campaign.core.api.schema import endpoint
from campaign.core.inputs import Shape, dump, parse
from campaign.core.inputs.refs import CommunityRef
from campaign.core.inputs.shapes import serializer_for
from campaign.models import Community

LadderSerializer = serializer_for(LadderFields)


class PerkSerializer(serializers.Serializer):
    kind = serializers.CharField(help_text=f"One of: {', '.join(PerkKind)}.")
    amount = serializers.CharField(allow_null=True)
    foe_kinds = Texts()
    foe_alliances = Texts()
    tag = serializers.CharField()


class AllianceSerializer(serializers.Serializer):
    id = serializers.CharField(help_text="The same as its community's.")
    name = serializers.CharField(source="community.name")
    closed_to_players = serializers.BooleanField(source="terms.closed")
    chances = serializers.DictField(child=serializers.IntegerField())
    perks = PerkSerializer(many=True)
    perks_in_words = Texts()


class AllianceApi(ResourceApi):
    """What each Cryptic Alliance gives and whom it takes. A PATCH merges `chances`."""

    gives, takes, takes_new = AllianceSerializer, TermsFields, NewAlliance
    ref = CommunityRef

    def things(self) -> Mapping[str, KnownAlliance]:
        return alliances(self.viewer)

    def edited(self, thing: KnownAlliance) -> Shape:
        sent: Any = self.request.data
        if isinstance(sent, dict):
            sent = thing.as_typed() | sent
            if isinstance(sent["chances"], dict):
                sent["chances"] = thing.chances | sent["chances"]
        return parse(TermsFields, sent, self.viewer)

    def save(self, typed: Any, thing: Any = None) -> Community:
        if thing is None:
            return found_alliance(self.viewer, typed)
        return change_terms(self.viewer, thing.id, typed)


class LadderApi(CampaignApi):
    @endpoint(gives=LadderSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The stat block of a community's NPCs at each rank. A player is told none."""
        return self.show(LadderSerializer, npc_ladder(self.viewer, id))

    @endpoint(takes=LadderFields, gives=LadderSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Replace its rungs."""
        typed = self.body(LadderFields, over=dump(npc_ladder(self.viewer, id)))
        save_ladder(self.viewer, id, typed)
        return self.get(request, id)
