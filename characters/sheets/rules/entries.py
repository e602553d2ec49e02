"""What a sheet would put in the ledgers, and what they hold already."""

from dataclasses import dataclass
from enum import StrEnum

from campaign.rules.points import Hundredths
from characters.sheets.rules.times import When


class Status(StrEnum):
    NEW = "new"
    ALREADY_THERE = "already_there"
    CHANGED = "changed"


@dataclass(eq=False, kw_only=True, slots=True)
class LedgerEntry:
    """An award, or with a rank an opening balance, for one character with one community."""

    when: When
    character: str
    community: str
    points: Hundredths
    rank: int | None = None
    reason: str = ""  # as the sheet has it, with no date added
    to_party: bool = False


@dataclass(eq=False, kw_only=True, slots=True)
class EarlierEntry(LedgerEntry):
    identity: tuple[int, int]  # its event's number and its place, which an amendment keeps
    day: int  # on which it fell, whatever its sheet said
    told: str = ""  # what its ledger line says
    brought_by: str | None = None  # the import, if it was not recorded by hand
    amendable: str | None = None  # its event, while that stands


@dataclass(eq=False, kw_only=True, slots=True)
class SheetEntry(LedgerEntry):
    row: int
    gm_note: str = ""
    status: Status = Status.NEW
    earlier: EarlierEntry | None = None  # what it repeats or changes

    @property
    def amends(self) -> str | None:
        return self.earlier.amendable if self.earlier and self.status is Status.CHANGED else None

    def falls_on(self, today: int) -> int:
        return self.when.day or (self.earlier.day if self.earlier else today)

    @property
    def told(self) -> str:
        """The reason that players read."""
        return self.when.added_to(self.reason or "From a spreadsheet")
