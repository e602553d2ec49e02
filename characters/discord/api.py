from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.schema import endpoint
from campaign.core.selectors import one
from characters.discord import selectors, services


class DiscordChannelSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    snowflake = serializers.CharField(help_text="Its id in Discord.")


class DiscordCodeSerializer(serializers.Serializer):
    code = serializers.CharField()
    expires_at = serializers.DateTimeField()


class ChannelsApi(CampaignApi):
    gm_only = True

    @endpoint(gives=DiscordChannelSerializer, paged=True, operation_id="discord_channels_list")
    def get(self, request: Request) -> Response:
        """The Discord channels whose commands read this campaign."""
        page = self.paging().of_list([*selectors.channels(self.viewer).values()])
        return self.show_page(DiscordChannelSerializer, page)


class ChannelApi(CampaignApi):
    gm_only = True

    @endpoint(gives=DiscordChannelSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One tied channel."""
        return self.show(DiscordChannelSerializer, one(selectors.channels(self.viewer), id))

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Untie it."""
        services.untie(self.viewer, id)
        return Response(status=204)


class CodesApi(CampaignApi):
    handles_credentials = True

    @endpoint(gives=DiscordCodeSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Make a code for `/tie`. It works once, within 30 minutes."""
        services.new_code(self.viewer)
        return self.show(DiscordCodeSerializer, selectors.open_code(self.viewer), 201)
