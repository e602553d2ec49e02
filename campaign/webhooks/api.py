from collections.abc import Mapping
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.output import Texts
from campaign.core.api.resources import Deletable
from campaign.core.api.schema import endpoint
from campaign.core.selectors import one
from campaign.webhooks import selectors, services
from campaign.webhooks.inputs import WebhookFields
from campaign.webhooks.models import DeliveryState, Webhook


class WebhookSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    url = serializers.CharField()
    format = serializers.CharField()
    topics = Texts()
    secret = serializers.CharField(help_text="Signs the JSON format.")
    active = serializers.BooleanField()
    stopped_by = serializers.CharField(help_text="The answer that switched it off, if one did.")
    failing = serializers.BooleanField(help_text="It was stopped, or its last attempt failed.")


class DeliverySerializer(serializers.Serializer):
    id = serializers.CharField()
    topic = serializers.CharField()
    headline = serializers.CharField()
    body = serializers.CharField()
    state = serializers.ChoiceField(DeliveryState.values)
    attempts = serializers.IntegerField()
    answer = serializers.CharField(help_text="To the last attempt.")
    created_at = serializers.DateTimeField()
    attempted_at = serializers.DateTimeField(allow_null=True)
    due_at = serializers.DateTimeField(allow_null=True)


class WebhookApi(Deletable):
    """Addresses that are told of closed adventures, new ranks, turn-ins and corrections."""

    gm_only = handles_credentials = True
    gives, takes = WebhookSerializer, WebhookFields

    def things(self) -> Mapping[str, Webhook]:
        return selectors.webhooks(self.viewer)

    def save(self, typed: Any, thing: Any = None) -> Webhook:
        return services.save_webhook(self.viewer, typed, thing)

    def remove(self, thing: Webhook) -> None:
        services.delete_webhook(self.viewer, thing)


class DeliveriesApi(CampaignApi):
    gm_only = True

    @endpoint(gives=DeliverySerializer, paged=True)
    def get(self, request: Request, id: str) -> Response:
        """The delivery log, newest first."""
        webhook = one(selectors.webhooks(self.viewer), id)
        return self.show_page(DeliverySerializer, selectors.deliveries(webhook, self.paging()))


class WebhookTestApi(CampaignApi):
    @endpoint(gives=DeliverySerializer, status=201)
    def post(self, request: Request, id: str) -> Response:
        """Queue a test message. The delivery log tells how it went."""
        webhook = one(selectors.webhooks(self.viewer), id)
        return self.show(DeliverySerializer, services.send_test(self.viewer, webhook), 201)


class RetryApi(CampaignApi):
    @endpoint(status=204)
    def post(self, request: Request, id: str) -> Response:
        """Switch it on, if it is off, and send at once what is waiting for another try."""
        services.try_now(self.viewer, id)
        return Response(status=204)
