"""When a row happened: a game day, a real date or a game night."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise

from dateutil import parser

from characters.sheets.rules.findings import Findings

GAME_DAY = re.compile(r"(?:game )?(?:day|d)\.? ?#?(\d{1,9})\b", re.IGNORECASE)
GAME_NIGHT = re.compile(
    r"(?:session|sess|s|game night|game|night|week|wk|episode|ep)\.? ?#?(\d{1,9})\b", re.IGNORECASE
)
# Spreadsheets count days from 1899, and a date that lost its format shows that count.
SERIAL_DATE = re.compile(r"[34]\d{4}(\.\d+)?")
NO_YEAR = 4  # a leap year, so that 29 February can be read

_MONTH = r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"\d[-/.]\d\d?[-/.]\d|^\d\d?/\d\d?$|{_MONTH}[-/ ]\d|\d(st|nd|rd|th)?\.?[-/ ](of )?{_MONTH}"
    r"|^(19|20)\d\d[01]\d[0-3]\d$",
    re.IGNORECASE,
)
_EITHER_WAY = re.compile(r"(?<![\d:./-])(\d\d?)[-/.](\d\d?)(?![\d:])")
_ORDERS = {"day-first": "The day comes first", "month-first": "The month comes first"}


def parse_date(text: str, *, day_first: bool = False) -> datetime | None:
    if len(text) > 60:
        return None
    if SERIAL_DATE.fullmatch(text):
        return datetime(1899, 12, 30) + timedelta(float(text))
    if not _DATE.search(text):
        return None
    # Told that the day is first, the parser would turn 2026-03-01 round as well.
    day_first &= bool(_numbers(text))
    with suppress(ValueError, OverflowError):
        return parser.parse(
            text, default=datetime(NO_YEAR, 1, 1), dayfirst=day_first, ignoretz=True
        )
    return None


def _numbers(text: str) -> tuple[int, int] | None:
    """The day and the month, in an order that the text alone does not give."""
    found = _EITHER_WAY.search(text)
    named = re.search(_MONTH, text, re.IGNORECASE)
    return (int(found[1]), int(found[2])) if found and not named else None


def read_dates(texts: Iterable[str], findings: Findings) -> dict[str, datetime | None]:
    """Each text's date. Whether the day or the month is first is asked where it sets the order."""
    written = list(dict.fromkeys(texts))
    pairs = {text: pair for text in written if (pair := _numbers(text))}
    clues = {"day-first" for first, _ in pairs.values() if first > 12}
    clues |= {"month-first" for _, second in pairs.values() if second > 12}
    order = clues.pop() if len(clues) == 1 else None
    dates = {text: parse_date(text, day_first=order != "month-first") for text in written}
    doubtful = [text for text, pair in pairs.items() if max(pair) <= 12 and pair[0] != pair[1]]
    if order or not doubtful:
        return dates
    turned = dates | {text: parse_date(text) for text in doubtful}
    if _in_order(dates) != _in_order(turned) or "date-order" in findings.answers:
        order = findings.ask("date-order", f"How is “{doubtful[0]}” written?", _ORDERS)
    return turned if order == "month-first" else dates


def can_be_sorted(dates: Iterable[datetime | None]) -> bool:
    """Without years, December may come before January or after it."""
    dates = list(dates)
    known = sorted(date for date in dates if date)
    if len(known) < len(dates):
        return False
    if all(date.year != NO_YEAR for date in known):
        return True
    return all(later - earlier < timedelta(183) for earlier, later in pairwise(known))


def _in_order(dates: dict[str, datetime | None]) -> list[str]:
    return sorted(dates, key=lambda text: dates[text] or datetime.min)
