"""The kinds of value that people choose. Each `widget` names a partial in forms/widgets.html."""

import copy
from collections.abc import Container, Mapping
from enum import StrEnum
from typing import Any, Generic, TypeVar

from django.db.models import Manager
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from campaign.core.inputs.fields import label_of
from campaign.core.viewer import Viewer
from campaign.rules import limits

K = TypeVar("K")


class Choice(serializers.ChoiceField):
    """A member of an enum, or a key of a mapping to labels."""

    widget = "select"

    def __init__(self, *, of: type[StrEnum] | Mapping[str, str], **options: Any) -> None:
        self.of = of
        labels = of if isinstance(of, Mapping) else {m.value: label_of(m.value) for m in of}
        super().__init__(list(labels.items()), **options)

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str) or data not in self.choices:
            raise ValidationError(f"Choose one of: {', '.join(self.choices)}.", "invalid_choice")
        return data if isinstance(self.of, Mapping) else self.of(data)

    def to_representation(self, value: Any) -> str:
        return str(value)

    def options(self, viewer: Viewer, chosen: list[str]) -> dict[str, str]:
        return dict(self.choices)


@extend_schema_field({"type": "string"})
class Ref(serializers.Field, Generic[K]):
    """The id of something in this campaign. A hidden thing gets the same error as a missing one.

    A form offers what a selector gives. A plan is handed the whole row, and a filter (`as_id`)
    just the id. A player's form offers only what is theirs, unless it takes `anyones`.
    """

    widget = "select"
    noun = "thing"
    told_apart_by_name = False  # then a second of one name is warned of

    def __init__(self, *, as_id: bool = False, anyones: bool = False, **options: Any) -> None:
        self.as_id, self.anyones = as_id, anyones or as_id
        super().__init__(**options)

    def among(self, viewer: Viewer) -> Mapping[str, K]:
        """All that the viewer may refer to, by id. Use a `per_viewer` selector."""
        raise NotImplementedError

    def rows(self, viewer: Viewer) -> Mapping[str, Any]:
        """What those ids stand for, from the facts."""
        return self.among(viewer)

    def offers(self, thing: K) -> bool:
        """Whether a form lists it. One that is already chosen is listed anyway."""
        return not getattr(thing, "retired", False)

    def once_offered(self, viewer: Viewer, typed: Mapping[str, Any]) -> list[str]:
        """Those that are not offered today, but are for the earlier day that a form is about."""
        return []

    def is_theirs(self, viewer: Viewer, thing: K) -> bool:
        """Whether a player may act with it."""
        return True

    def set_aside(self, viewer: Viewer) -> Container[str]:
        """Those that are seldom meant. A form lists them last, or folds them away."""
        return ()

    def goes_with(self, viewer: Viewer, key: str, other: str) -> bool:
        """Whether it suits what is chosen in the field that this one `follows`."""
        return True

    def start(self, viewer: Viewer) -> str | None:
        """What a player's blank form has chosen."""
        offered = [*self.options_for(viewer, [])]
        needed = self.required or self.style.get("players_must")
        return offered[0] if needed and len(offered) == 1 else None

    def name(self, viewer: Viewer, thing: K) -> str:
        return str(thing)

    def options(self, viewer: Viewer, chosen: list[str]) -> dict[str, str]:
        return {
            key: self.name(viewer, thing)
            for key, thing in self.among(viewer).items()
            if self.offers(thing) or key in chosen
        }

    def options_for(self, viewer: Viewer, chosen: list[str]) -> dict[str, str]:
        """Its `options`, less those that this viewer may not act with."""
        options = self.options(viewer, chosen)
        if viewer.is_gm or self.anyones:
            return options
        things = self.among(viewer)
        return {key: name for key, name in options.items() if self.is_theirs(viewer, things[key])}

    def to_internal_value(self, data: Any) -> Any:
        viewer = self.context["viewer"] if self.as_id else self.context["viewer"].with_secrets
        if not isinstance(data, str) or data not in self.among(viewer):
            raise ValidationError(f"This campaign has no such {self.noun}.", "does_not_exist")
        return data if self.as_id else self.rows(viewer)[data]

    def to_representation(self, value: Any) -> str:
        return str(value if self.as_id else value.id)


class Many(serializers.ListField):
    """Several refs or choices, as chips. Of other fields, a list typed with commas."""

    def __init__(self, *, of: Any, most: int = limits.CHARACTERS_PER_EVENT, **options: Any) -> None:
        child = of() if isinstance(of, type) else copy.deepcopy(of)
        self.widget = "chips" if isinstance(child, Ref | Choice) else "list"
        options.setdefault("allow_empty", not options.get("required", True))
        super().__init__(child=child, max_length=most, **options)

    def to_internal_value(self, data: Any) -> list[Any]:
        if data == [] and not self.allow_empty:
            raise ValidationError("Choose at least one.", "empty")
        if isinstance(data, list) and len(data) > (self.max_length or 0):
            raise ValidationError(f"This takes at most {self.max_length}.", "max_length")
        values = super().to_internal_value(data)
        if self.widget == "chips" and len(set(values)) < len(values):
            raise ValidationError("The same one is named twice.", "repeated")
        return values

    def to_representation(self, data: Any) -> list[Any]:
        return super().to_representation(list(data.all() if isinstance(data, Manager) else data))
