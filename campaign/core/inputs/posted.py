"""What a browser sends, turned into the plain data that the API would be sent."""

import dataclasses
import re
from typing import Any

from django.http import QueryDict
from rest_framework.serializers import BaseSerializer

from campaign.core.inputs.choices import Many, Ref
from campaign.core.inputs.shapes import Shape, serializer
from campaign.core.viewer import Viewer

# A comma with a space after it, so that 3,000 stays one number.
_BETWEEN_ITEMS = re.compile(r"\s*(?:[;\n]|,\s|,(?!\d{3}\b))\s*")


def from_form(shape: type[Shape], sent: QueryDict) -> dict[str, Any]:
    """A box left empty is absent, an unticked one is false, and a blank row is dropped."""
    return _read(serializer(shape), sent, "")


def from_query(shape: type[Shape], sent: QueryDict) -> dict[str, Any]:
    """Only what a query string names: filters, and a link's suggestions for a form."""
    fields = serializer(shape).fields if sent else {}
    return {
        name: sent.getlist(name) if isinstance(field, Many) else sent.get(name, "").strip()
        for name, field in fields.items()
        if sent.get(name) and not isinstance(field, BaseSerializer)
    }


def players_start(shape: type[Shape], viewer: Viewer | None, query: QueryDict) -> dict[str, Any]:
    """A player's form starts on what is theirs, unless the link to it left that field empty."""
    if viewer is None or viewer.is_gm:
        return {}
    return {
        name: start
        for name, field in serializer(shape).fields.items()
        if isinstance(field, Ref) and name not in query and (start := field.start(viewer))
    }


def with_withheld(
    shape: type[Shape], sent: dict[str, Any], start: dict[str, Any], viewer: Viewer
) -> dict[str, Any]:
    """Add the choices that a form starts with, but that this viewer was not shown."""
    data = dict(sent)
    for name, field in serializer(shape).fields.items():
        chosen = start.get(name)
        if chosen and isinstance(field, Many) and isinstance(field.child, Ref):
            shown = field.child.among(viewer)
            data[name] = [*dict.fromkeys([*data[name], *(k for k in chosen if k not in shown)])]
        elif chosen and isinstance(field, Ref) and chosen not in field.among(viewer):
            data.setdefault(name, chosen)
    return data


def _read(reader: Any, sent: QueryDict, prefix: str) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for name, field in reader.fields.items():
        path = prefix + name
        text = sent.get(path, "").strip().replace("\r\n", "\n")
        match getattr(field, "widget", "text"):
            case "checkbox":
                data[name] = text.lower() not in ("", "false", "0")
            case "chips":
                data[name] = [value for value in sent.getlist(path) if value]
            case "list":
                data[name] = [item for item in _BETWEEN_ITEMS.split(text) if item]
            case "nested":
                data[name] = _read(field, sent, f"{path}.")
            case "rows":
                data[name] = _read_rows(field, sent, path)
            case _ if text:
                data[name] = text
    return data


def _read_rows(field: Any, sent: QueryDict, path: str) -> list[dict[str, Any]]:
    reader = field.child
    numbered = re.compile(rf"{re.escape(path)}\.(\d{{1,4}})\.")
    numbers = sorted({int(match[1]) for name in sent if (match := numbered.match(name))})
    rows = [_read(reader, sent, f"{path}.{number}.") for number in numbers]
    if telling := getattr(field, "blank_without", ()):
        return [row for row in rows if row.keys() & telling]
    untouched = {each.name: str(each.default) for each in dataclasses.fields(reader.shape)}
    return [
        row
        for row in rows
        if any(value != [] and str(value) != untouched[name] for name, value in row.items())
    ]
