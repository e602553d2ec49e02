"""The journal: reading it, editing drafts, closing adventures and mending mistakes."""

from functools import partial

from django.core.exceptions import PermissionDenied
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi, PreviewQuery
from campaign.core.api.recording import ReceiptApi
from campaign.core.api.schema import endpoint
from campaign.core.api.stories import EventSerializer
from campaign.core.inputs import Day, Note, Shape, ask, parse
from campaign.core.inputs.shapes import serializer_for, values_of
from campaign.core.journal import drafts, mistakes, recording
from campaign.core.journal.commands import ask_todays_rules
from campaign.core.stories.selectors import as_recorded, journal_page, story
from campaign.table.events.close import PostingDrafts
from campaign.table.inputs.amending import Amending
from campaign.table.inputs.journal import JournalFilter, Voiding
from campaign.table.services.adventures import closing

ANY_KIND = {"application/json": {"type": "object", "description": "The fields of its kind."}}


class Closing(Shape):
    day: int | None = ask(Day, default=None)
    gm_note: str = ask(Note, default="")
    todays_rules: bool = ask_todays_rules()


class CloseApi(ReceiptApi):
    @endpoint(takes=Closing, gives=EventSerializer, status=201, previews=True, tags=["events"])
    def post(self, request: Request, id: str) -> Response:
        """Work the adventure's drafts out afresh, and announce them together."""
        return self.record(closing(self.viewer, id, **values_of(self.body(Closing))))


class JournalApi(CampaignApi):
    @endpoint(gives=EventSerializer, query=JournalFilter, paged=True, operation_id="events_list")
    def get(self, request: Request) -> Response:
        """The journal, newest first."""
        page = journal_page(self.viewer, self.paging(), **values_of(self.query(JournalFilter)))
        return self.show_page(EventSerializer, page)


class EventApi(ReceiptApi):
    @endpoint(gives=EventSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One event, with as much of it as you may see."""
        return self.show(EventSerializer, story(self.viewer, id))

    @extend_schema(
        request=ANY_KIND, responses=EventSerializer, parameters=[serializer_for(PreviewQuery)]
    )
    def patch(self, request: Request, id: str) -> Response:
        """Edit a draft."""
        drafts.must_be_draft(story(self.viewer, id).state)
        kind, stored = as_recorded(self.viewer, id)
        command = self.body(kind, over=stored)
        if self.previewing:
            return self.show_receipt(recording.preview(self.viewer, command, draft=id))
        drafts.edit_draft(self.viewer, id, command)
        return self.get(request, id)

    @endpoint(status=204, query=PreviewQuery)
    def delete(self, request: Request, id: str) -> Response:
        """Delete a draft."""
        drafts.discard_draft(self.viewer, id, preview=self.previewing)
        return Response(status=204)


class VoidApi(ReceiptApi):
    players_write = True

    @endpoint(takes=Voiding, gives=EventSerializer, previews=True, tags=["events"])
    def post(self, request: Request, id: str) -> Response:
        """Strike an event through, and replay the standings without it."""
        if not story(self.viewer, id).may_void:
            raise PermissionDenied("Only a GM may void this.")
        asked = self.body(Voiding)
        void = partial(mistakes.void, self.viewer, id, asked.reason, dependents=asked.dependents)
        return self.confirm(void, status=200)


class AmendApi(ReceiptApi):
    @extend_schema(
        request=ANY_KIND,
        responses={200: EventSerializer, 201: EventSerializer},
        parameters=[serializer_for(PreviewQuery)],
        tags=["events"],
    )
    def post(self, request: Request, id: str) -> Response:
        """Void an event and record its whole replacement in the same place in the order.

        Besides the fields of its kind, it takes `amend_reason` and `todays_rules`.
        """
        kind, stored = as_recorded(self.viewer, id)
        if not isinstance(request.data, dict):
            raise ValidationError("Send a JSON object.")
        implied = {"adventure": stored["adventure"]} if issubclass(kind, PostingDrafts) else {}
        sent = implied | request.data
        extra, own = Amending.__dataclass_fields__, kind.__dataclass_fields__
        asked = parse(Amending, {name: sent[name] for name in extra if name in sent})
        fields = {name: value for name, value in sent.items() if name in own or name not in extra}
        command = parse(kind, fields, self.viewer)
        amend = partial(mistakes.amend, self.viewer, id, command, reason=asked.amend_reason)
        return self.confirm(partial(amend, todays_rules=asked.todays_rules))
