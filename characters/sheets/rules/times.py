"""When each row of a log happened, and so in what order."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from campaign.rules import limits
from characters.sheets.rules.cells import SheetRow
from characters.sheets.rules.dates import GAME_NIGHT, SERIAL_DATE, can_be_sorted, read_dates
from characters.sheets.rules.headings import Role
from characters.sheets.rules.values import CellReader

_NUMBER = re.compile(r"#?(\d{1,9})\b")


class When(NamedTuple):
    """What a sheet does not say is None."""

    day: int | None = None
    date: str | None = None  # in ISO form where it could be read
    session: str | None = None
    written: str | None = None  # the date, as the sheet has it

    def added_to(self, reason: str) -> str:
        """Only a game day has a place of its own in the journal."""
        session = f"session {self.session}" if (self.session or "").isdecimal() else self.session
        said = ", ".join(filter(None, [session, self.written]))
        return f"{reason} ({said})" if said else reason


def in_order_of_time(rows: Sequence[SheetRow], reader: CellReader) -> list[tuple[SheetRow, When]]:
    """Rows of one time keep the sheet's order, as all do if their times cannot be compared."""
    day_column, date_column = reader.column(Role.DAY), reader.column(Role.DATE)
    written = [reader.text(row, date_column, limits.NAME_LENGTH) for row in rows]
    dates = read_dates(filter(None, written), reader.findings)
    timed = []
    for row, text in zip(rows, written, strict=True):
        if day_column and not reader.filled(row, day_column):
            reader.findings.problem("The day is missing.", row.number, day_column.letter)
        date = dates[text] if text else None
        when = When(
            reader.whole(row, day_column, 1, limits.LAST_DAY),
            date.isoformat(" ", "minutes") if date else text,
            _session(reader.text(row, reader.column(Role.SESSION), limits.NAME_LENGTH)),
            str(date.date()) if date and text and SERIAL_DATE.fullmatch(text) else text,
        )
        timed.append((row, when, date))
    by_date = can_be_sorted(dates.values())
    by_night = all((when.session or "0").isdecimal() for _, when, _ in timed)
    if date_column and not by_date:
        said = "These dates cannot all be put in order, so the rows keep the sheet's."
        reader.findings.note(said, column=date_column.letter)
    timed.sort(
        key=lambda each: (
            each[1].day or 0,
            (by_date and each[2]) or datetime.min,
            int(each[1].session or 0) if by_night else 0,
        )
    )
    return [(row, when) for row, when, _ in timed]


def _session(text: str | None) -> str | None:
    found = text and (GAME_NIGHT.fullmatch(text) or _NUMBER.fullmatch(text))
    return str(int(found[1])) if found else text
