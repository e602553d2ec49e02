"""A route for every registered kind of event."""

from collections.abc import Callable
from typing import Any, ClassVar, Protocol

from django.urls import URLPattern, path
from django.utils.http import quote_etag
from drf_spectacular.utils import extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.schema import endpoint
from campaign.core.api.stories import EventSerializer
from campaign.core.confirming import seal
from campaign.core.inputs import dump
from campaign.core.journal import recording
from campaign.core.journal.commands import Command
from campaign.core.journal.planning import Receipt
from campaign.core.journal.registry import kinds
from campaign.core.stories.telling import story_of


class Act(Protocol):
    def __call__(self, *, preview: bool) -> Receipt: ...


class ReceiptApi(CampaignApi):
    previews = True

    def show_receipt(self, receipt: Receipt, status: int = 201) -> Response:
        story = story_of(self.viewer, receipt)
        return self.show(EventSerializer, story, 200 if receipt.preview else status)

    def record(self, command: Command, service: Callable[[], Receipt] | None = None) -> Response:
        """Give a `service` where recording the command is only a part of what is done."""

        def act(*, preview: bool) -> Receipt:
            if preview:
                return recording.preview(self.viewer, command)
            return service() if service else recording.record(self.viewer, command)

        return self.confirm(act, lambda: command.confirms(self.viewer, dump(command)))

    def confirm(
        self, act: Act, confirms: Callable[[], object] = lambda: None, status: int = 201
    ) -> Response:
        """A preview's ETag seals what it showed. Sent as If-Match, it confirms just that."""

        def previewed() -> Response:
            shown, story = confirms(), story_of(self.viewer, act(preview=True))
            response = self.show(EventSerializer, story)
            response["ETag"] = quote_etag(seal([shown, story.shown]))
            return response

        if self.previewing:
            return previewed()
        self.must_match(previewed)
        return self.show_receipt(act(preview=False), status)


class RecordApi(ReceiptApi):
    kind: ClassVar[type[Command]]

    def post(self, request: Request) -> Response:
        return self.record(self.body(self.kind))


def kind_routes() -> list[URLPattern]:
    routes = []
    for kind in (kind for kind in kinds.values() if kind.path):
        members = {"kind": kind, "players_write": kind.open_to_players(), "__doc__": kind.__doc__}
        described = endpoint(
            takes=kind, gives=EventSerializer, status=201, previews=True, tags=["events"]
        )
        view: Any = extend_schema_view(post=described)(
            type(f"{kind.__name__}Api", (RecordApi,), members)
        )
        routes.append(path(f"{kind.path}/", view.as_view(), name=f"api-record-{kind.kind}"))
    return routes
