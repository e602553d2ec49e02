"""The kinds of value that people type. Each `widget` names a partial in forms/widgets.html."""

import re
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from campaign.rules import limits, points
from campaign.rules.numerals import parse_numeral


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
