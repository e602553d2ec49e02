"""A campaign file into rows that are fit to store, with new ids. Nothing here writes."""

import codecs
import hashlib
import json
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from campaign.archive import ids
from campaign.archive.tables import FORMAT, VERSION, ExportedTable, tables, target_of
from campaign.archive.writing import canonical
from campaign.rules.refusals import Refusal

DEPTH = 32

Rows = list[list[Any]]  # each in the order of its table's fields
Keys = set[tuple[str, str]]  # what may be referred to, by table; a loan's key is its event's id

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_TYPES: dict[type, tuple[type, str]] = {
    models.BooleanField: (bool, "true or false"),
    models.IntegerField: (int, "a whole number"),
}


@dataclass(frozen=True)
class Contents:
    rows: dict[str, Rows]  # by table
    strays: set[str]  # text that has the shape of an id, but is none of this file's
    checksum: str


class Unreadable(Refusal):
    """The fault is the file's."""


class Damaged(Unreadable):
    def __init__(self, reason: str) -> None:
        super().__init__("damaged_file", f"The campaign file is damaged: {reason}")


def is_campaign_file(data: bytes) -> bool:
    """Whether it is meant as one. No spreadsheet starts with a brace."""
    return data[:1024].removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")


def read_campaign(data: bytes) -> Contents:
    document = _document(data)
    found = _tables_of(document)
    rename = ids.FromFile(_count_ids(found))
    keys = _keys(found)
    checksum = hashlib.sha256()
    read: dict[str, Rows] = {}
    for name, table in tables().items():
        read[name] = []
        for number, row in enumerate(found.pop(name, []), 1):
            try:
                read[name].append(_row(table, row, keys, rename))
            except ValueError as error:
                raise Damaged(f"row {number:,} of {name}: {error}") from None
            checksum.update(canonical(row))
    if document.get("sha256") != checksum.hexdigest():
        raise Damaged("it does not match its checksum, so it has changed since it was exported.")
    return Contents(read, rename.strays, checksum.hexdigest())


def _document(data: bytes) -> dict[str, Any]:
    other = Unreadable("not_a_campaign_file", "This is not a campaign file of Renown.")
    if not is_campaign_file(data):
        raise other
    try:
        document: dict[str, Any] = json.loads(data)
    except json.JSONDecodeError as error:
        raise Damaged(f"its JSON breaks off or goes wrong in line {error.lineno:,}.") from None
    except UnicodeDecodeError:
        raise Damaged("it is not UTF-8 text.") from None
    except ValueError:
        raise Damaged("it has a number that is far too long.") from None
    except RecursionError:
        raise Damaged(f"it is nested more than {DEPTH} deep.") from None
    if document.get("format") != FORMAT:
        raise other
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Damaged("it has no version.")
    if version > VERSION:
        raise Unreadable(
            "newer_version",
            f"A newer Renown made this file: it is version {version}, and this server reads "
            f"up to version {VERSION}. Upgrade to restore it.",
        )
    return document


def _tables_of(document: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
    found = document.get("tables")
    if not isinstance(found, dict):
        raise Damaged("it has no tables.")
    for name, rows in found.items():
        if name not in tables():
            raise Damaged(f"it has an unknown table, {name!a:.60}.")
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise Damaged(f"{name} is not a list of rows.")
    if len(found.get("campaign.campaign", [])) != 1:
        raise Damaged("it must hold exactly one campaign.")
    return found


def _count_ids(found: dict[str, list[dict[str, Any]]]) -> int:
    seen: set[str] = set()
    for name, rows in found.items():
        for number, row in enumerate(rows if tables()[name].has_ids else [], 1):
            id = row.get("id")
            if not isinstance(id, str) or not re.fullmatch("<[0-9]+>", id) or id in seen:
                raise Damaged(f"row {number:,} of {name} has no id of its own.")
            seen.add(id)
    return len(seen)


def _keys(found: dict[str, list[dict[str, Any]]]) -> Keys:
    return {
        (name, key)
        for name, rows in found.items()
        for row in rows
        if isinstance(key := row.get(tables()[name].model._meta.pk.name), str)
    }


def _row(
    table: ExportedTable, row: dict[str, Any], keys: Keys, rename: Callable[[str], str]
) -> list[Any]:
    if unknown := row.keys() - {field.name for field in table.fields}:
        raise ValueError(f"{min(unknown)!a:.60} is not one of its fields.")
    values = []
    for field in table.fields:
        try:
            values.append(_value(field, row, keys, rename))
        except KeyError as error:
            raise ValueError(f"{field.name} refers to {error!s:.60}, which is missing.") from None
        except ValidationError as error:
            raise ValueError(f"{field.name}: {error.messages[0]!a:.200}") from None
        except ValueError as error:
            raise ValueError(f"{field.name} {error}") from None
    return values


def _value(
    field: models.Field, row: dict[str, Any], keys: Keys, rename: Callable[[str], str]
) -> Any:
    if field.name not in row:
        # A file from before the field was added gets what a migration gave the rows of its day.
        if field.has_default() or field.null or field.blank:
            return field.get_default()
        raise ValueError("is missing.")
    value = row[field.name]
    if value is None:
        if field.null:
            return None
        raise ValueError("is empty.")
    if field.is_relation:
        if not isinstance(value, str) or (target_of(field), value) not in keys:
            raise ValueError(f"is not the id of a row of {target_of(field)}.")
        return rename(value)
    _check_storable(value, DEPTH)
    value = ids.throughout(value, rename)
    return value if isinstance(field, models.JSONField) else _scalar(field, value)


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
