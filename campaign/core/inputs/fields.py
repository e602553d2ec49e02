"""The kinds of value that people type. Each `widget` names a partial in forms/widgets.html."""

import copy
import re
from collections.abc import Container, Mapping
from enum import StrEnum
from typing import Any, Generic, TypeVar

from django.db.models import Manager
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from campaign.core.viewer import Viewer
from campaign.rules import limits, points
from campaign.rules.numerals import parse_numeral

K = TypeVar("K")


def label_of(name: str) -> str:
    return name.replace("_", " ").capitalize()


class Name(serializers.CharField):
    widget = "text"

    def __init__(self, **options: Any) -> None:
        options.setdefault("allow_blank", not options.get("required", True))
        super().__init__(**{"max_length": limits.NAME_LENGTH, **options})


class Note(Name):
    widget = "textarea"

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": limits.NOTE_LENGTH, **options})


class Flag(serializers.BooleanField):
    widget = "checkbox"


class Count(serializers.IntegerField):
    widget = "number"
    default_error_messages = {
        "invalid": "Type a whole number.",
        "min_value": "This must be at least {min_value}.",
        "max_value": "This must be at most {max_value}.",
    }

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"min_value": 0, "max_value": limits.COUNT, **options})

    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, str) and re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", data):
            data = data.replace(",", "")
        return super().to_internal_value(data)


class Die(Count):
    """A typed roll. Percentile dice show 100 as 00."""

    def __init__(self, *, sides: int = 100, **options: Any) -> None:
        super().__init__(**{"min_value": 1, "max_value": sides, **options})

    def to_internal_value(self, data: Any) -> int:
        hundred = self.max_value == 100 and isinstance(data, str) and data.strip() == "00"
        return super().to_internal_value(100 if hundred else data)


class Day(Count):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"min_value": 1, "max_value": limits.LAST_DAY, **options})


@extend_schema_field({"oneOf": [{"type": "integer"}, {"type": "string"}], "example": "IV"})
class Numeral(Count):
    """Roman or Arabic."""

    widget = "short"

    def to_internal_value(self, data: Any) -> int:
        try:
            return super().to_internal_value(parse_numeral(data) if isinstance(data, str) else data)
        except ValueError as error:
            raise ValidationError(str(error)) from None


@extend_schema_field({"oneOf": [{"type": "string"}, {"type": "number"}], "example": "312.50"})
class Points(serializers.Field):
    """Points or money, read into hundredths."""

    widget = "short"

    def __init__(self, *, negative: bool = False, **options: Any) -> None:
        self.negative = negative
        super().__init__(**options)

    def to_internal_value(self, data: Any) -> int:
        try:
            amount = points.parse_points(str(data))
        except ValueError as error:
            raise ValidationError(str(error)) from None
        if amount < 0 and not self.negative:
            raise ValidationError("This cannot be negative.", "min_value")
        if abs(amount) > points.hundredths(limits.POINTS_PER_LINE):
            raise ValidationError(f"This must be at most {limits.POINTS_PER_LINE:,}.", "max_value")
        return amount

    def to_representation(self, value: int) -> str:
        return points.plain(value)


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
