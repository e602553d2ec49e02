"""Fields for what the API gives out."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaign.rules.points import plain


@extend_schema_field({"type": "string", "pattern": r"^-?\d+\.\d\d$", "example": "312.50"})
class AmountField(serializers.Field):
    """Hundredths of a point or a domar, as a string with two decimals."""

    def to_representation(self, value: int) -> str:
        return plain(value)


@extend_schema_field({"type": "string"})
class Id(serializers.Field):
    """The id of a row, or an id as it is."""

    def to_representation(self, value: Any) -> str:
        return value if isinstance(value, str) else str(value.id)


class Texts(serializers.ListField):
    child = serializers.CharField()

    def to_representation(self, data: Any) -> list[Any]:
        return list(data)


class ProblemSerializer(serializers.Serializer):
    code = serializers.CharField()
    detail = serializers.CharField()


class NamedEventSerializer(serializers.Serializer):
    id = serializers.CharField()
    day = serializers.IntegerField()
    summary = serializers.CharField()
