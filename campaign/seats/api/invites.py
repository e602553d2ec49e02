"""Invites, and the read-only party link."""

from operator import itemgetter

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import Api, CampaignApi
from campaign.core.api.schema import endpoint
from campaign.core.selectors import one
from campaign.seats import selectors
from campaign.seats.api.seats import SeatSerializer
from campaign.seats.inputs import RoleFields
from campaign.seats.services import invites
from campaign.seats.sharing import party_urls, with_url


class InviteSerializer(serializers.Serializer):
    id = serializers.CharField()
    role = serializers.CharField()
    code = serializers.CharField()
    url = serializers.URLField()
    expires_at = serializers.DateTimeField()


class PartyLinkSerializer(serializers.Serializer):
    url = serializers.URLField(allow_null=True, help_text="Null while it is off.")
    overlay_url = serializers.URLField(allow_null=True, help_text="A compact view, for a stream.")


class InvitesApi(CampaignApi):
    gm_only = handles_credentials = True

    @endpoint(gives=InviteSerializer, paged=True, operation_id="invites_list")
    def get(self, request: Request) -> Response:
        """The invites that still work."""
        shown = [with_url(request, each) for each in selectors.invites(self.viewer).values()]
        return self.show_page(InviteSerializer, self.paging().of_list(shown, itemgetter("id")))

    @endpoint(takes=RoleFields, gives=InviteSerializer, status=201)
    def post(self, request: Request) -> Response:
        """An invite lasts 14 days. A player's seats any number, and a GM's works once."""
        invite = invites.save_invite(self.viewer, self.body(RoleFields).role)
        return self.show(InviteSerializer, with_url(request, invite), 201)


class InviteApi(CampaignApi):
    gm_only = handles_credentials = True

    @endpoint(gives=InviteSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One invite, with its link."""
        invite = one(selectors.invites(self.viewer), id)
        return self.show(InviteSerializer, with_url(request, invite))

    @endpoint(takes=RoleFields, gives=InviteSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Change the role that an invite offers."""
        invite = one(selectors.invites(self.viewer), id)
        typed = self.body(RoleFields, over={"role": invite.role})
        invites.save_invite(self.viewer, typed.role, invite)
        return self.get(request, id)

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Revoke it. Those who came by it keep their seats."""
        invites.revoke_invite(self.viewer, id)
        return Response(status=204)


class AcceptApi(Api):
    handles_credentials = True

    @endpoint(gives=SeatSerializer, status=201)
    def post(self, request: Request, code: str) -> Response:
        """Take the seat that an invite offers."""
        return self.show(SeatSerializer, invites.accept(self.user, code), 201)


class PartyLinkApi(CampaignApi):
    gm_only = handles_credentials = True

    @endpoint(gives=PartyLinkSerializer)
    def get(self, request: Request) -> Response:
        """A link that shows the party to anyone, as a player with no character sees it."""
        urls = party_urls(request, selectors.party_link(self.viewer))
        return self.show(PartyLinkSerializer, urls)

    @endpoint(gives=PartyLinkSerializer)
    def post(self, request: Request) -> Response:
        """Switch it on."""
        invites.share_party(self.viewer)
        return self.get(request)

    @endpoint(status=204)
    def delete(self, request: Request) -> Response:
        """Switch it off. Switching it on again makes another link."""
        invites.stop_sharing_party(self.viewer)
        return Response(status=204)
