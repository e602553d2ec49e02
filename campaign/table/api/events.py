"""The journal, and a route for every registered kind of event."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi, PreviewQuery
from campaign.core.api.recording import ReceiptApi
from campaign.core.api.schema import endpoint
from campaign.core.api.stories import EventSerializer
from campaign.core.inputs import Day, Note, Shape, ask
from campaign.core.inputs.shapes import serializer_for, values_of
from campaign.core.journal import drafts, mistakes, recording
from campaign.core.journal.planning import input_of
from campaign.core.journal.registry import kinds
from campaign.core.selectors import one, table
from campaign.core.selectors.paging import Page
from campaign.core.stories import journal
from campaign.core.stories.stories import stories
from campaign.table.events import Close
from campaign.table.inputs.journal import JournalFilter, Voiding

ANY_KIND = {"application/json": {"type": "object", "description": "The fields of its kind."}}


class Closing(Shape):
    day: int | None = ask(Day, default=None)
    gm_note: str = ask(Note, default="")


class CloseApi(ReceiptApi):
    @endpoint(takes=Closing, gives=EventSerializer, status=201, previews=True, tags=["events"])
    def post(self, request: Request, id: str) -> Response:
        """Work the adventure's drafts out afresh, and announce them together."""
        adventure = one(table.adventures(self.viewer), id)
        return self.record(Close(adventure=adventure, **values_of(self.body(Closing))))


class JournalApi(CampaignApi):
    @endpoint(gives=EventSerializer, query=JournalFilter, paged=True, operation_id="events_list")
    def get(self, request: Request) -> Response:
        """The journal, newest first."""
        events = journal.events(self.viewer, **values_of(self.query(JournalFilter)))
        page = self.paging().newest_first(events, journal.EVENT_ORDER)
        return self.show_page(EventSerializer, Page(stories(self.viewer, page.items), page.cursor))


class EventApi(ReceiptApi):
    @endpoint(gives=EventSerializer)
    def get(self, request: Request, id: str) -> Response:
        return self.show(EventSerializer, stories(self.viewer, [journal.event(self.viewer, id)])[0])

    @extend_schema(
        request=ANY_KIND, responses=EventSerializer, parameters=[serializer_for(PreviewQuery)]
    )
    def patch(self, request: Request, id: str) -> Response:
        """Edit a draft."""
        draft = journal.event(self.viewer, id)
        drafts.must_be_draft(draft)
        command = self.body(kinds[draft.kind], over=input_of(draft))
        self.must_match(lambda: self.get(request, id))
        if self.previewing:
            return self.show_receipt(recording.preview(self.viewer, command, draft=draft))
        drafts.edit_draft(self.viewer, draft, command)
        return self.get(request, id)

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Delete a draft."""
        draft = journal.event(self.viewer, id)
        drafts.discard_draft(self.viewer, draft, preview=self.previewing)
        return Response(status=204)


class VoidApi(ReceiptApi):
    players_write = True

    @endpoint(takes=Voiding, gives=EventSerializer, previews=True, tags=["events"])
    def post(self, request: Request, id: str) -> Response:
        """Strike an event through, and replay the standings without it."""
        event = journal.event(self.viewer, id)
        mistakes.must_be_able_to_void(self.viewer, event)
        asked = self.body(Voiding)
        receipt = mistakes.void(
            self.viewer, event, asked.reason, dependents=asked.dependents, preview=self.previewing
        )
        return self.show_receipt(receipt, 200)


class AmendApi(ReceiptApi):
    @extend_schema(
        request=ANY_KIND,
        responses={200: EventSerializer, 201: EventSerializer},
        parameters=[serializer_for(PreviewQuery)],
        tags=["events"],
    )
    def post(self, request: Request, id: str) -> Response:
        """Void an event and record its whole replacement in the same place in the order."""
        event = journal.event(self.viewer, id)
        stays = {"adventure": event.adventure_id} if event.kind == Close.kind else None
        command = self.body(kinds[event.kind], over=stays)
        return self.show_receipt(
            mistakes.amend(self.viewer, event, command, preview=self.previewing)
        )
