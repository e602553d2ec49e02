from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.output import Id
from campaign.core.api.schema import endpoint
from campaign.core.inputs.shapes import as_typed
from campaign.table.inputs.adventures import AdventureFilter
from characters.nights import selectors, services
from characters.nights.inputs import AccountFields, NewNight, NightFields


class NightAccountSerializer(serializers.Serializer):
    id = serializers.CharField()
    night = serializers.CharField()
    author = serializers.CharField()
    text = serializers.CharField(help_text="Markdown.")


class NightSerializer(serializers.Serializer):
    id = serializers.CharField()
    adventure = Id()
    date = serializers.DateField()
    present = serializers.ListField(child=Id(), help_text="The characters who came.")
    story = serializers.CharField(help_text="Markdown.")
    accounts = NightAccountSerializer(many=True)


class NightsApi(CampaignApi):
    @endpoint(gives=NightSerializer, query=AdventureFilter, paged=True, operation_id="nights_list")
    def get(self, request: Request) -> Response:
        """The game nights, latest first."""
        adventure = self.query(AdventureFilter).adventure
        page = selectors.nights_page(self.viewer, self.paging(), adventure)
        return self.show_page(NightSerializer, page)

    @endpoint(takes=NewNight, gives=NightSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Add a game night to an adventure."""
        night = services.add_night(self.viewer, self.body(NewNight))
        return self.show(NightSerializer, selectors.night(self.viewer, night.id), 201)


class NightApi(CampaignApi):
    @endpoint(gives=NightSerializer)
    def get(self, request: Request, id: str) -> Response:
        """A game night, with its story and the players' accounts."""
        return self.show(NightSerializer, selectors.night(self.viewer, id))

    @endpoint(takes=NightFields, gives=NightSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Change its date, who came or its story. Send If-Match, or another's edit may be lost."""
        current = as_typed(NightFields, selectors.night(self.viewer.with_secrets, id))
        services.edit_night(self.viewer, id, self.body(NightFields, over=current))
        return self.get(request, id)

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Delete a game night. That is refused while it has accounts."""
        services.delete_night(self.viewer, id)
        return Response(status=204)


class AccountsApi(CampaignApi):
    players_write = True

    @endpoint(takes=AccountFields, gives=NightAccountSerializer, status=201)
    def post(self, request: Request, id: str) -> Response:
        """Add your own account of a game night."""
        night = selectors.night(self.viewer, id)
        account = services.add_account(self.viewer, night.id, self.body(AccountFields).text)
        return self.show(NightAccountSerializer, selectors.account(self.viewer, account.id), 201)


class AccountApi(CampaignApi):
    players_write = True

    @endpoint(gives=NightAccountSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One player's account of a game night."""
        return self.show(NightAccountSerializer, selectors.account(self.viewer, id))

    @endpoint(takes=AccountFields, gives=NightAccountSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Change your own account."""
        current = as_typed(AccountFields, selectors.account(self.viewer, id))
        services.edit_account(self.viewer, id, self.body(AccountFields, over=current).text)
        return self.get(request, id)

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Delete your own account. A GM may delete anyone's."""
        services.delete_account(self.viewer, id)
        return Response(status=204)
