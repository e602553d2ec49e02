"""The OpenAPI description: one decorator for a route, and what all routes have in common."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from drf_spectacular import openapi
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers

from campaign.core.api.base import PageQuery, PreviewQuery
from campaign.core.inputs import Shape
from campaign.core.inputs.shapes import serializer_for

F = TypeVar("F", bound=Callable[..., Any])

_ERROR = {
    "type": "object",
    "required": ["type", "errors"],
    "properties": {
        "type": {"type": "string", "enum": ["validation_error", "client_error", "server_error"]},
        "errors": {
            "type": "array",
            "items": {
                "type": "object",
                "required": ["code", "detail", "attr"],
                "properties": {
                    "code": {"type": "string"},
                    "detail": {"type": "string"},
                    "attr": {"type": "string", "nullable": True},
                },
            },
        },
    },
}
_HEADERS = {
    "get": ("If-None-Match", "An ETag. If it still holds, the answer is 304."),
    "post": ("Idempotency-Key", "A repeat with the same key gets the first answer."),
    "patch": ("If-Match", "An ETag. If it is stale, the answer is 412."),
    "delete": ("If-Match", "An ETag. If it is stale, the answer is 412."),
}


class AutoSchema(openapi.AutoSchema):
    def get_description(self) -> str:  # type: ignore[override]
        """The handler's docstring, or else its own class's. A base class's is not about it."""
        handler = getattr(self.view, getattr(self.view, "action", self.method.lower()))
        return inspect.cleandoc(handler.__doc__ or self.view.__doc__ or "")


def endpoint(
    *,
    takes: type[Shape] | None = None,
    gives: type[serializers.Serializer] | None = None,
    query: type[Shape] | None = None,
    status: int = 200,
    paged: bool = False,
    previews: bool = False,
    **more: Any,
) -> Callable[[F], F]:
    """Describe a handler. `more` goes to drf-spectacular's extend_schema."""
    answer = _page_of(gives) if paged else gives
    queries = [query, PageQuery if paged else None, PreviewQuery if previews else None]
    return extend_schema(
        request=serializer_for(takes) if takes else None,
        responses={status: answer} | ({200: answer} if previews else {}),
        parameters=[serializer_for(shape) for shape in queries if shape],
        **more,
    )


@cache
def _page_of(item: type[serializers.Serializer]) -> Any:
    fields = {"results": item(many=True), "next": serializers.URLField(allow_null=True)}
    name = f"{item.__name__.removesuffix('Serializer')}PageSerializer"
    # Or a `list` action would be described as an array of pages.
    return extend_schema_serializer(many=False)(type(name, (serializers.Serializer,), fields))


def add_conventions(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    result["components"]["schemas"]["Error"] = _ERROR
    error = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    for operations in result["paths"].values():
        for method, operation in operations.items():
            responses = operation["responses"]
            responses["4XX"] = {"description": "Refused. Nothing changed.", "content": error}
            responses["503"] = {"description": "Nothing can be done just now.", "content": error}
            if method == "get":
                responses["304"] = {"description": "Not modified."}
            if method in _HEADERS:
                name, meaning = _HEADERS[method]
                header = {"in": "header", "name": name, "description": meaning}
                operation.setdefault("parameters", []).append(
                    header | {"schema": {"type": "string"}}
                )
    return result
