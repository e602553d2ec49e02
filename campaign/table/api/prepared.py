"""Routes for each type of thing that can be prepared, as `prepared-encounters/`."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django.db.models import Q
from django.urls import URLPattern, path
from drf_spectacular.utils import extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.recording import ReceiptApi
from campaign.core.api.resources import Deletable
from campaign.core.api.schema import endpoint
from campaign.core.api.stories import EventSerializer
from campaign.core.inputs import parse
from campaign.core.inputs.shapes import serializer_for
from campaign.core.selectors import one
from campaign.models import Prepared
from campaign.table.inputs.preparations import Preparation, preparations
from campaign.table.selectors.prepared import KnownPrepared, event_input, one_prepared, prepared
from campaign.table.services.prepared import delete_prepared, record_prepared, save_prepared


class PreparedSerializer(serializers.Serializer):
    """It is given back as it was typed."""

    takes: ClassVar[type[Preparation]]

    id = serializers.CharField()
    event = serializers.CharField(allow_null=True, help_text="What it became, once it happened.")

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | serializer_for(self.takes)().get_fields()

    def to_representation(self, instance: KnownPrepared) -> dict[str, Any]:
        return {"id": instance.id, **instance.typed, "event": instance.event}


class PreparedApi(Deletable):
    takes: ClassVar[type[Preparation]]
    gm_only = True

    def things(self) -> Mapping[str, KnownPrepared]:
        return prepared(self.viewer, Q(kind=self.takes.noun))

    def current(self, thing: KnownPrepared) -> dict[str, Any]:
        return thing.typed

    def save(self, typed: Any, thing: Any = None) -> Prepared:
        return save_prepared(self.viewer, typed, thing and thing.id)

    def remove(self, thing: KnownPrepared) -> None:
        delete_prepared(self.viewer, thing.id)


class AnyPreparedSerializer(serializers.Serializer):
    id = serializers.CharField()
    type = serializers.CharField(source="type.noun")
    input = serializers.DictField(source="typed")
    event = serializers.CharField(allow_null=True)


class AnyPreparedApi(CampaignApi):
    gm_only = True

    @endpoint(gives=AnyPreparedSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One prepared thing of any type, as the changes feed names it."""
        return self.show(AnyPreparedSerializer, one_prepared(self.viewer, id))


class HappenedApi(ReceiptApi):
    takes: ClassVar[type[Preparation]]

    def post(self, request: Request, id: str) -> Response:
        """Record it. Send only the event's fields that differ. A preview tells its worth."""
        thing = one(prepared(self.viewer, Q(id=id, kind=self.takes.noun)), id)
        filled = event_input(self.viewer, parse(self.takes, thing.typed, self.viewer))
        command = self.body(self.takes.becomes, over=filled)
        return self.record(command, lambda: record_prepared(self.viewer, id, command))


def prepared_routes() -> list[URLPattern]:
    routes = [path("prepared/<slug:id>/", AnyPreparedApi.as_view(), name="api-prepared")]
    for noun, shape in preparations.items():
        name, one_of, many = noun.capitalize(), f"prepared-{noun}", f"prepared-{noun}s"
        members = {"takes": shape, "__doc__": shape.__doc__}
        gives = type(f"{name}InWaitingSerializer", (PreparedSerializer,), members)
        resource: Any = type(f"Prepared{name}Api", (PreparedApi,), members | {"gives": gives})
        described = endpoint(takes=shape.becomes, gives=EventSerializer, status=201, previews=True)
        happened: Any = extend_schema_view(post=described)(
            type(f"{name}HappenedApi", (HappenedApi,), members)
        )
        routes += [
            *resource.urls(many, one_of),
            path(f"{many}/<slug:id>/happened/", happened.as_view(), name=f"api-{one_of}-happened"),
        ]
    return routes
