"""List, create, read, PATCH and DELETE, for the things that are not events."""

from collections.abc import Mapping, Sequence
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
from campaign.core.inputs.namesakes import namesakes
from campaign.core.inputs.refs import start_of_edit
from campaign.core.inputs.shapes import as_typed
from campaign.core.selectors import one
from campaign.core.wording import tell
from campaign.rules.phrases import Step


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
        typed = self.body(self.takes_new or self.takes)
        warnings = self.warnings(typed)
        made = self.save(typed)
        return self.warn(self.show(self.gives, self.things()[made.id], 201), warnings)

    def retrieve(self, request: Request, id: str) -> Response:
        return self.show(self.gives, one(self.things(), id))

    def partial_update(self, request: Request, id: str) -> Response:
        thing = one(self.things(), id)
        typed = self.edited(thing)
        warnings = self.warnings(typed, id)
        self.save(typed, thing)
        return self.warn(self.retrieve(request, id), warnings)

    def warnings(self, typed: Shape, key: str | None = None) -> Sequence[Step]:
        return namesakes(self.viewer, self.ref, getattr(typed, "name", ""), key)

    def warn(self, answer: Response, warnings: Sequence[Step]) -> Response:
        """The ETag stays that of a read, which has no warnings."""
        if warnings:
            told = [{"code": each.code, "detail": tell(self.viewer, each)} for each in warnings]
            answer.data = {**answer.data, "warnings": told}
        return answer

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
