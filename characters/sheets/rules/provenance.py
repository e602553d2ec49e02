"""What an import keeps in its events' `gm_result`, so that the sheet can be imported again.

This is stored data: a new field needs a default. Release 0.1.0 kept none of it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from characters.sheets.rules.entries import SheetEntry
from characters.sheets.rules.times import When


@dataclass(frozen=True)
class ImportRecord:
    digest: str = ""  # of the file
    # Each name of the sheet, with the id that it meant.
    character_names: Sequence[Sequence[str]] = ()
    community_names: Sequence[Sequence[str]] = ()
    # What it made, beside its follow-ups.
    new_characters: Sequence[str] = ()
    new_communities: Sequence[str] = ()
    clock_move: str | None = None

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> "ImportRecord":
        return cls(**stored)


def row_record(entry: SheetEntry) -> dict[str, Any]:
    """The reason is kept only where the award's own has more in it."""
    said = {name: value for name, value in entry.when._asdict().items() if value}
    said |= {"reason": entry.reason} if entry.reason != entry.told else {}
    return {"sheet": {"row": entry.row, **said, **({"party": True} if entry.to_party else {})}}


def as_written(stored: Mapping[str, Any], day: int, told: str) -> tuple[When, str, bool]:
    """A row's time and reason, and whether it was for the party."""
    if (row := stored.get("sheet")) is None:
        return When(day), told, False
    return When(*map(row.get, When._fields)), row.get("reason", told), "party" in row
