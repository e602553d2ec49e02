"""A campaign file into rows that are fit to store, with new ids. Nothing here writes."""

import codecs
import hashlib
import json
import re
from dataclasses import dataclass
from typing import Any

from campaign.archive import ids
from campaign.archive.rows import DEPTH, Keys, RowReader
from campaign.archive.tables import FORMAT, tables
from campaign.archive.upgrades import VERSION, Tables, upgrade
from campaign.archive.writing import canonical
from campaign.rules.refusals import Refusal

Rows = list[list[Any]]  # each in the order of its table's fields


@dataclass(frozen=True)
class FileContents:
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


def read_campaign(data: bytes) -> FileContents:
    document = _document(data)
    found = _tables_of(document)
    checksum = _checksum(found)
    try:
        upgrade(found, document["version"])
    except (LookupError, TypeError, ValueError, AttributeError):
        raise Damaged(f"its rows are not those of version {document['version']}.") from None
    if unknown := found.keys() - tables().keys():
        raise Damaged(f"it has an unknown table, {min(unknown)!a:.60}.")
    rename = ids.FromFile(_count_ids(found))
    reader = RowReader(_keys(found), rename, older=document["version"] < VERSION)
    read: dict[str, Rows] = {}
    for name, table in tables().items():
        read[name] = []
        for number, row in enumerate(found.pop(name, []), 1):
            try:
                read[name].append(reader.row(table, row))
            except ValueError as error:
                raise Damaged(f"row {number:,} of {name}: {error}") from None
    # Last, because any other fault can be named more exactly.
    if checksum is None or checksum != document.get("sha256"):
        raise Damaged("it does not match its checksum, so it has changed since it was exported.")
    return FileContents(read, rename.strays, checksum)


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


def _tables_of(document: dict[str, Any]) -> Tables:
    found = document.get("tables")
    if not isinstance(found, dict):
        raise Damaged("it has no tables.")
    for name, rows in found.items():
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise Damaged(f"{name!a:.60} is not a list of rows.")
    if len(found.get("campaign.campaign", [])) != 1:
        raise Damaged("it must hold exactly one campaign.")
    return found


def _checksum(found: Tables) -> str | None:
    """None for rows that no export could have written."""
    checksum = hashlib.sha256()
    try:
        for name in sorted(found):
            for row in found[name]:
                checksum.update(canonical(row))
    except (ValueError, RecursionError):
        return None
    return checksum.hexdigest()


def _count_ids(found: Tables) -> int:
    seen: set[str] = set()
    for name, rows in found.items():
        for number, row in enumerate(rows if tables()[name].has_ids else [], 1):
            id = row.get("id")
            if not isinstance(id, str) or not re.fullmatch("<[0-9]+>", id) or id in seen:
                raise Damaged(f"row {number:,} of {name} has no id of its own.")
            seen.add(id)
    return len(seen)


def _keys(found: Tables) -> Keys:
    return {
        (name, key)
        for name, rows in found.items()
        for row in rows
        if isinstance(key := row.get(tables()[name].model._meta.pk.name), str)
    }
