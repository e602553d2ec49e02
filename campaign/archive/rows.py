"""One row of a campaign file into values that are fit to store. A ValueError says what is not."""

import math
import re
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from campaign.archive import ids
from campaign.archive.tables import ExportedTable, target_of

DEPTH = 32

Keys = set[tuple[str, str]]  # what may be referred to, by table; a loan's key is its event's id

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_TYPES: dict[type, tuple[type, str]] = {
    models.BooleanField: (bool, "true or false"),
    models.IntegerField: (int, "a whole number"),
}


@dataclass(frozen=True)
class RowReader:
    keys: Keys
    rename: Callable[[str], str]
    older: bool  # the file is of an earlier version

    def row(self, table: ExportedTable, row: dict[str, Any]) -> list[Any]:
        if unknown := row.keys() - {field.name for field in table.fields}:
            raise ValueError(f"{min(unknown)!a:.60} is not one of its fields.")
        values = []
        for field in table.fields:
            try:
                values.append(self._value(field, row))
            except KeyError as error:
                missing = f"{field.name} refers to {error!s:.60}, which is missing."
                raise ValueError(missing) from None
            except ValidationError as error:
                raise ValueError(f"{field.name}: {error.messages[0]!a:.200}") from None
            except ValueError as error:
                raise ValueError(f"{field.name} {error}") from None
        return values

    def _value(self, field: models.Field, row: dict[str, Any]) -> Any:
        if field.name not in row:
            # A file from before the field gets what a migration gave the rows of its day.
            if self.older and (field.has_default() or field.null or field.blank):
                return field.get_default()
            raise ValueError("is missing.")
        value = row[field.name]
        if value is None:
            if field.null:
                return None
            raise ValueError("is empty.")
        if field.is_relation:
            if not isinstance(value, str) or (target_of(field), value) not in self.keys:
                raise ValueError(f"is not the id of a row of {target_of(field)}.")
            return self.rename(value)
        if isinstance(field, models.BinaryField):
            return _binary(value)
        _check_storable(value, DEPTH)
        value = ids.throughout(value, self.rename)
        return value if isinstance(field, models.JSONField) else _scalar(field, value)


def _binary(value: Any) -> bytes:
    try:
        return b64decode(value, validate=True)
    except (TypeError, ValueError):
        raise ValueError("is not base64.") from None


def _check_storable(value: Any, depth: int) -> None:
    if isinstance(value, str):
        if _UNSTORABLE.search(value):
            raise ValueError("has a character that is not text.")
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError("has a number that is not finite.")
    elif isinstance(value, list | dict):
        if not depth:
            raise ValueError(f"is nested more than {DEPTH} deep.")
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_storable(each, depth - 1)


def _scalar(field: models.Field, value: Any) -> Any:
    wanted, words = next(
        (t for kind, t in _TYPES.items() if isinstance(field, kind)), (str, "text")
    )
    if type(value) is not wanted:
        raise ValueError(f"is not {words}.")
    value = field.to_python(value)
    if isinstance(value, datetime) and not (value.tzinfo == UTC and 1970 <= value.year < 9000):
        raise ValueError("is not a time in UTC.")
    if field.choices and value != "":
        field.validate(value, None)
    field.run_validators(value)
    return value
