"""Serving the OpenAPI description. Anyone may ask, so each worker writes it only once."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request

JSON = "application/json"


def examples() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_name("examples.toml").read_text("utf-8"))


def add_examples(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    by_id = {op["operationId"]: op for path in result["paths"].values() for op in path.values()}
    for name, example in examples().items():
        if "request" in example:
            by_id[name]["requestBody"]["content"][JSON]["example"] = example["request"]
        if "results" in example:
            page = {"results": example["results"], "next": None}
            by_id[name]["responses"]["200"]["content"][JSON]["example"] = page
    return result


@cache
def _written(kind: str) -> bytes:
    renderer = OpenApiJsonRenderer() if kind == "json" else OpenApiYamlRenderer()
    return bytes(renderer.render(SchemaGenerator().get_schema(public=True)))


class DescriptionApi(SpectacularAPIView):
    schema = None  # it does not describe itself

    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        renderer = request.accepted_renderer
        return HttpResponse(
            _written(renderer.format),
            content_type=f"{renderer.media_type}; charset=utf-8",
            headers={"Content-Disposition": f'inline; filename="Renown.{renderer.format}"'},
        )
