"""List, create, read, PATCH and DELETE, for the things that are not events."""

from collections.abc import Mapping
from inspect import cleandoc
from typing import Any, ClassVar

from django.urls import URLPattern, path
from drf_spectacular.utils import extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.viewsets import ViewSetMixin

from campaign.core.api.base import CampaignApi
from campaign.core.api.schema import endpoint
from campaign.core.inputs import Ref, Shape
from campaign.core.inputs.refs import start_of_edit
from campaign.core.inputs.shapes import as_typed
from campaign.core.selectors import one


class ResourceApi(ViewSetMixin, CampaignApi):
    gives: ClassVar[type[Serializer]]
    takes: ClassVar[type[Shape]]
    takes_new: ClassVar[type[Shape] | None] = None  # if creating takes more than editing does
    ref: ClassVar[type[Ref] | None] = None  # how input refers to one, if it can

    def things(self) -> Mapping[str, Any]:
        """All that the viewer may see, by id."""
        assert self.ref
        return self.ref().among(self.viewer)

    def save(self, typed: Any, thing: Any = None) -> Any:
        """Call the service that makes a new thing or edits this one, and return the row."""
        raise NotImplementedError

    def current(self, thing: Any) -> dict[str, Any]:
        """What a PATCH is laid over."""
        if self.ref:
            return start_of_edit(self.viewer, self.takes, self.ref, thing.id)
        return as_typed(self.takes, thing)

    def edited(self, thing: Any) -> Shape:
        return self.body(self.takes, over=self.current(thing))

    def list(self, request: Request) -> Response:
        return self.show_page(self.gives, self.paging().of_list([*self.things().values()]))

    def create(self, request: Request) -> Response:
        self.viewer.must_be_gm()
        made = self.save(self.body(self.takes_new or self.takes))
        return self.show(self.gives, self.things()[made.id], 201)

    def retrieve(self, request: Request, id: str) -> Response:
        return self.show(self.gives, one(self.things(), id))

    def partial_update(self, request: Request, id: str) -> Response:
        thing = one(self.things(), id)
        self.save(self.edited(thing), thing)
        return self.retrieve(request, id)

    @classmethod
    def urls(cls, prefix: str, name: str) -> "tuple[URLPattern, URLPattern]":
        """`api-{prefix}` for the list, and `api-{name}` for one of them."""
        deletes = {"delete": "destroy"} if issubclass(cls, Deletable) else {}

        def does(verb: str, **more: Any) -> Any:
            sentences = f"{verb} {name.replace('-', ' ')}. {cleandoc(cls.__doc__ or '')}"
            return endpoint(gives=cls.gives, description=sentences.strip(), **more)

        described = extend_schema_view(
            list=does("List each", paged=True, operation_id=f"{prefix}_list"),
            create=does("Add one", takes=cls.takes_new or cls.takes, status=201),
            retrieve=does("Read one"),
            partial_update=does("Change the given fields of one", takes=cls.takes),
        )(cls)
        many = described.as_view({"get": "list", "post": "create"})
        single = described.as_view({"get": "retrieve", "patch": "partial_update", **deletes})
        return (
            path(f"{prefix}/", many, name=f"api-{prefix}"),
            path(f"{prefix}/<slug:id>/", single, name=f"api-{name}"),
        )


class Deletable(ResourceApi):
    def remove(self, thing: Any) -> None:
        """Call the service that deletes it."""
        raise NotImplementedError

    @endpoint(status=204)
    def destroy(self, request: Request, id: str) -> Response:
        """Delete it. That is refused while the campaign refers to it."""
        self.remove(one(self.things(), id))
        return Response(status=204)
