"""A campaign into a file. The same campaign gives the same bytes, on either database."""

import hashlib
import json
from collections.abc import Callable, Iterator
from typing import IO, Any

from django.db import connection
from django.db.models.functions import Collate

from campaign.archive import ids
from campaign.archive.database import BATCH, Progress, as_text, batches, quietly, snapshot
from campaign.archive.tables import FORMAT, ExportedTable, tables, target_of
from campaign.archive.upgrades import VERSION

START = f'{{"format": "{FORMAT}"'.encode()

# Rows are written in the order of play, as far as they have one.
_ORDER = ("day", "number", "revision", "place", "created_at")
_ENCODER = json.JSONEncoder(
    ensure_ascii=False,
    allow_nan=False,
    sort_keys=True,
    separators=(",", ":"),
    default=as_text,
)


def canonical(row: Any) -> bytes:
    """A row as it is written, and as the checksum covers it."""
    return _ENCODER.encode(row).encode()


def write_campaign(campaign_id: str, file: IO[bytes], progress: Progress = quietly) -> str:
    """Returns its checksum."""
    checksum = hashlib.sha256()
    with snapshot():
        rename = ids.to_file(
            id
            for table in tables().values()
            if table.has_ids
            for id in table.rows(campaign_id).values_list("pk", flat=True)
        )
        file.write(START + f', "version": {VERSION}, "tables": {{'.encode())
        for place, table in enumerate(tables().values()):
            file.write(f'{"," if place else ""}\n"{table.name}": ['.encode())
            separator = b"\n"
            for batch in batches(map(canonical, _rows(table, campaign_id, rename))):
                file.write(separator + b",\n".join(batch))
                separator = b",\n"
                checksum.update(b"".join(batch))
                progress(table.name, len(batch))
            file.write(b"]")
    file.write(f'\n}}, "sha256": "{checksum.hexdigest()}"}}\n'.encode())
    return checksum.hexdigest()


def _rows(
    table: ExportedTable, campaign_id: str, rename: Callable[[str], str]
) -> Iterator[dict[str, Any]]:
    cut = {f.name: None for f in table.fields if f.is_relation and target_of(f) not in tables()}
    names = [field.name for field in table.fields if field.name not in cut]
    rows = table.rows(campaign_id).order_by(*_order(table)).values(*names)
    for row in rows.iterator(BATCH):
        yield {name: ids.throughout(value, rename) for name, value in row.items()} | cut


def _order(table: ExportedTable) -> list[Any]:
    """By nothing that two databases or two locales could sort differently."""
    certain = [f.name for f in table.fields if f.name in _ORDER and not f.null]
    key = table.model._meta.pk
    keys = [key] if key in table.fields else [f for f in table.fields if f.is_relation]
    bytewise = "C" if connection.vendor == "postgresql" else "BINARY"
    return [*certain, *(Collate(field.attname, bytewise) for field in keys)]
