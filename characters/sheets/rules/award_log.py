"""An award log: who got how many points, from whom, when and why."""

from dataclasses import dataclass

from campaign.rules import limits
from campaign.rules.points import Hundredths
from characters.sheets.rules.columns import Role
from characters.sheets.rules.table import Name, Table


@dataclass(frozen=True)
class Logged:
    """With no day it is today's; with no community it is from the character's own."""

    day: int | None
    character: Name
    community: Name | None
    points: Hundredths
    reason: str


def read_award_log(table: Table) -> list[Logged]:
    when = table.column(Role.DAY)
    # In a log, `Alliance` is who gave the points.
    source = table.column(Role.COMMUNITY) or table.column(Role.MEMBER_OF)
    log = []
    for row, character in table.rows():
        day = table.whole(row, when, 1, limits.LAST_DAY)
        if when and not table.filled(row, when):
            table.findings.problem("The day is missing.", row.number, when.letter)
        reason = table.text(row, table.column(Role.REASON), limits.NOTE_LENGTH) or ""
        entries = list(table.entries(row, source))
        if not any(table.filled(row, entry.points) for entry in entries):
            column = table.column(Role.POINTS)
            letter = column.letter if column else None
            table.findings.problem("The points are missing.", row.number, letter)
        for entry in entries:
            if (points := table.points(row, entry.points, losses=True)) is not None:
                log.append(Logged(day, character, entry.community, points, reason))
    return log
