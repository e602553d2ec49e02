"""A Shape is a frozen dataclass whose fields also say how they are typed and checked."""

import dataclasses
import hashlib
import json
from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar, dataclass_transform

from django.db.models import Model
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from campaign.core.inputs.built import built, with_viewer
from campaign.core.viewer import Viewer
from campaign.rules.refusals import Invalid

S = TypeVar("S", bound="Shape")


def ask(
    field: Any,
    *,
    default: Any = dataclasses.MISSING,
    label: str | None = None,
    hint: str | None = None,
    style: dict[str, Any] | None = None,
    **options: Any,
) -> Any:
    """Declare a field. With no default it is required; with a default of None it may be null.

    `style` is for forms: `more` folds it away, `widget` overrides the field's own ("hidden" keeps
    it out of sight), `placeholder` shows in an empty box and `blank` names the empty option.
    `follows` names the field whose choice narrows this one's. A player is not shown a field that is
    `gm_only`, and cannot leave empty one that `players_must` fill in.
    """
    options.update(label=label, help_text=hint, style=style or {})
    if default is not dataclasses.MISSING:
        options.update(required=False)
        options.setdefault("allow_null", default is None)
    return dataclasses.field(default=default, metadata={"field": field, "options": options})


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(ask,))
class Shape:
    """Subclasses become frozen dataclasses. `__post_init__` may raise Invalid across fields."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        written = cls.__doc__
        dataclasses.dataclass(frozen=True, kw_only=True)(cls)
        cls.__doc__ = written  # without one, it would be described by its signature

    @classmethod
    def as_meant(cls, viewer: Viewer, typed: Mapping[str, Any]) -> Mapping[str, Any]:
        """A form's input, with what it implies but has no box for."""
        return typed


class Nothing(Shape):
    """For a form that only confirms."""


class ShapeSerializer(serializers.Serializer):
    shape: ClassVar[type[Shape]]
    widget = "nested"

    def get_fields(self) -> dict[str, Any]:
        return {
            field.name: field.metadata["field"](**field.metadata["options"])
            for field in dataclasses.fields(self.shape)
        }

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [k for k in data if k not in self.fields]):
            # The name is echoed, so it is cut short and made safe to encode.
            names = [name[:50].encode(errors="replace").decode() for name in unknown[:20]]
            raise ValidationError(dict.fromkeys(names, "There is no such field."), "unknown_field")
        values = super().to_internal_value(data)
        try:
            return self.shape(**values)
        except Invalid as error:
            raise ValidationError({error.attr: [error.detail]}) from None


_serializers: dict[type[Shape], type[ShapeSerializer]] = {}


def serializer_for(shape: type[Shape]) -> type[ShapeSerializer]:
    if shape not in _serializers:
        members = {"shape": shape, "__doc__": shape.__doc__}
        _serializers[shape] = type(f"{shape.__name__}Serializer", (ShapeSerializer,), members)
    return _serializers[shape]


def serializer(shape: type[Shape]) -> serializers.Serializer:
    return built(serializer_for(shape))


def Nested(*, of: type[Shape], **options: Any) -> ShapeSerializer:
    """One shape inside another."""
    return serializer_for(of)(**options)


class Rows(serializers.ListSerializer):
    """A list of shapes: in a form, a row for each and some blank ones."""

    widget = "rows"
    default_error_messages = {
        "empty": "Fill in at least one row.",
        "max_length": "This takes at most {max_length} rows.",
    }

    def __init__(self, *, of: type[Shape], most: int, **options: Any) -> None:
        options.setdefault("allow_empty", not options.get("required", True))
        super().__init__(child=serializer_for(of)(), max_length=most, **options)


def parse(shape: type[S], data: Any, viewer: Viewer | None = None) -> S:
    """Plain data to a shape, or a ValidationError that names every field at fault."""
    if data is None:
        raise ValidationError("Send a JSON object.")
    with with_viewer(serializer_for(shape), viewer) as reader:
        parsed: S = reader.run_validation(data)
    return parsed


def dump(shape: Shape) -> dict[str, Any]:
    """A shape as the plain data that `parse` reads."""
    return as_typed(type(shape), shape)


def refreshed(shape: S, viewer: Viewer) -> S:
    """The shape with its rows as they are now: those read before the lock may be stale."""

    def fresh(value: Any, spec: Mapping[str, Any]) -> Any:
        if isinstance(value, Shape):
            return refreshed(value, viewer)
        if isinstance(value, list | tuple):
            return [fresh(each, spec) for each in value]
        if isinstance(value, Model):
            ref = spec["options"].get("of", spec["field"])
            ref = ref() if isinstance(ref, type) else ref
            return ref.rows(viewer.with_secrets).get(value.pk, value)
        return value

    fields = dataclasses.fields(shape)
    values = {field.name: fresh(getattr(shape, field.name), field.metadata) for field in fields}
    return dataclasses.replace(shape, **values)


def fingerprint(data: Any) -> str:
    """Changes when the data does: how an edit knows that it began from a stale copy."""
    return hashlib.sha256(json.dumps(data, sort_keys=True, default=str).encode()).hexdigest()[:32]


def values_of(shape: Shape) -> dict[str, Any]:
    """A shape's fields by name, with its rows left as rows."""
    return {field.name: getattr(shape, field.name) for field in dataclasses.fields(shape)}


def as_typed(shape: type[Shape], thing: object) -> dict[str, Any]:
    """What someone would have typed to make this thing: where an edit of it starts."""
    return dict(serializer(shape).to_representation(thing))
