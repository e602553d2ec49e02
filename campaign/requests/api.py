"""Requests: a player asks, and a GM approves or declines."""

from typing import Any, ClassVar

from django.urls import URLPattern, path
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi, PreviewQuery
from campaign.core.api.recording import ReceiptApi
from campaign.core.api.schema import endpoint
from campaign.core.api.stories import EventSerializer
from campaign.core.inputs import Choice, Shape, ask
from campaign.core.inputs.shapes import serializer_for
from campaign.core.journal.commands import Command
from campaign.core.journal.registry import kinds
from campaign.requests import selectors, services
from campaign.requests.inputs import Declining, asking_for, command_and_note
from campaign.requests.models import State
from campaign.table.api.events import ANY_KIND


class RequestFilter(Shape):
    state: str | None = ask(Choice, default=None, of=dict(State.choices))


class PlayerRequestSerializer(serializers.Serializer):
    id = serializers.CharField()
    kind = serializers.CharField()
    asked_by = serializers.CharField()
    input = serializers.DictField()
    note = serializers.CharField()
    state = serializers.ChoiceField(State.values)
    reason = serializers.CharField(help_text="Why it was declined.")
    event = serializers.CharField(allow_null=True)


class RequestsApi(CampaignApi):
    @endpoint(
        gives=PlayerRequestSerializer, query=RequestFilter, paged=True, operation_id="requests_list"
    )
    def get(self, request: Request) -> Response:
        """Newest first. A GM sees everyone's, and a player their own."""
        state = self.query(RequestFilter).state
        page = selectors.newest_first(self.viewer, self.paging(), states=[state] if state else ())
        return self.show_page(PlayerRequestSerializer, page)


class RequestApi(CampaignApi):
    players_write = True

    @endpoint(gives=PlayerRequestSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One request, and what became of it."""
        return self.show(PlayerRequestSerializer, selectors.request(self.viewer, id))

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Withdraw your own, while it waits."""
        services.withdraw(self.viewer, id)
        return Response(status=204)


class ApproveApi(ReceiptApi):
    @extend_schema(
        request=ANY_KIND,
        responses={200: EventSerializer, 201: EventSerializer},
        parameters=[serializer_for(PreviewQuery)],
    )
    def post(self, request: Request, id: str) -> Response:
        """Record what was asked. Any fields of its kind in the body, such as a roll, go over it."""
        asked = selectors.still_waiting(self.viewer, id)
        command = self.body(kinds[asked.kind], over=asked.input)
        return self.record(command, lambda: services.approve(self.viewer, id, command))


class DeclineApi(CampaignApi):
    @endpoint(takes=Declining, gives=PlayerRequestSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Turn a request down, with a reason that its player sees."""
        services.decline(self.viewer, id, reason=self.body(Declining).reason)
        return self.show(PlayerRequestSerializer, selectors.request(self.viewer, id))


class AskApi(CampaignApi):
    players_write = True
    kind: ClassVar[type[Command]]

    def post(self, request: Request) -> Response:
        """Ask the GM for this. The rules are checked now, and again at approval."""
        command, note = command_and_note(self.kind, self.body(asking_for(self.kind.kind)))
        asked = services.ask(self.viewer, command, note=note)
        return self.show(PlayerRequestSerializer, selectors.request(self.viewer, asked.id), 201)


def ask_routes() -> list[URLPattern]:
    routes = []
    for kind_path, kind in selectors.requestable().items():
        described = endpoint(takes=asking_for(kind.kind), gives=PlayerRequestSerializer, status=201)
        view: Any = extend_schema_view(post=described)(type("AskApi", (AskApi,), {"kind": kind}))
        routes.append(path(f"requests/{kind_path}/", view.as_view(), name=f"api-ask-{kind.kind}"))
    return routes
