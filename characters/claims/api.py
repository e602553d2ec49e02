"""Claims: a player asks to play a character, and a GM approves or declines."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.schema import endpoint
from campaign.core.selectors import one
from campaign.requests.api import RequestFilter
from campaign.requests.inputs import Declining
from campaign.requests.models import State
from characters.claims import selectors, services
from characters.claims.inputs import Claiming, Proposal


class ClaimSerializer(serializers.Serializer):
    id = serializers.CharField()
    asked_by = serializers.CharField()
    name = serializers.CharField(help_text="The character's, when it was asked.")
    character = serializers.CharField(allow_null=True, help_text="A proposal's, once approved.")
    proposal = serializers.DictField(allow_null=True)
    note = serializers.CharField()
    state = serializers.ChoiceField(State.values)
    reason = serializers.CharField(help_text="Why it was declined.")


class AboutClaims(CampaignApi):
    def show_claim(self, key: str, status: int = 200) -> Response:
        return self.show(ClaimSerializer, one(selectors.claims(self.viewer), key), status)


class ClaimsApi(AboutClaims):
    players_write = True

    @endpoint(gives=ClaimSerializer, query=RequestFilter, paged=True, operation_id="claims_list")
    def get(self, request: Request) -> Response:
        """Oldest first. A GM sees everyone's, and a player their own."""
        state = self.query(RequestFilter).state
        found = [c for c in selectors.claims(self.viewer).values() if state in (None, c.state)]
        return self.show_page(ClaimSerializer, self.paging().of_list(found))

    @endpoint(takes=Claiming, gives=ClaimSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Ask to play a character who is in play, and has no player."""
        return self.show_claim(services.claim(self.viewer, self.body(Claiming)).id, 201)


class ProposalsApi(AboutClaims):
    players_write = True

    @endpoint(takes=Proposal, gives=ClaimSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Ask to play a new character, who is made when the GM approves."""
        return self.show_claim(services.propose(self.viewer, self.body(Proposal)).id, 201)


class ClaimApi(AboutClaims):
    players_write = True

    @endpoint(gives=ClaimSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One claim, and what became of it."""
        return self.show_claim(id)

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Withdraw your own, while it waits."""
        services.withdraw(self.viewer, id)
        return Response(status=204)


class ApproveApi(AboutClaims):
    @endpoint(gives=ClaimSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Give the character to whoever asked. Other claims to that character are declined."""
        services.approve(self.viewer, id)
        return self.show_claim(id)


class DeclineApi(AboutClaims):
    @endpoint(takes=Declining, gives=ClaimSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Turn a claim down, with a reason that its player sees."""
        services.decline(self.viewer, id, reason=self.body(Declining).reason)
        return self.show_claim(id)
