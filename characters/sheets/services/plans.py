"""What an import would do. Making a plan only reads."""

from dataclasses import dataclass, field

from campaign.core.journal.commands import Scene
from campaign.core.journal.planning import describe, new_event, place
from campaign.rules.dice import Dice
from campaign.table.events import ClockMove
from characters.inputs import Origin
from characters.rules.kinds import State
from characters.sheets.rules.entries import SheetEntry, Status
from characters.sheets.services.cast import Cast, blaming

MOVE_CLOCK = "move-clock"


@dataclass
class Plan:
    cast: Cast
    entries: list[SheetEntry] = field(default_factory=list)
    rites: dict[str, int] = field(default_factory=dict)  # each one's day, by character
    fates: dict[str, State] = field(default_factory=dict)
    starts: dict[str, Origin] = field(default_factory=dict)  # those that it corrects
    clock: int | None = None  # the day to which it moves

    @property
    def today(self) -> int:
        return self.clock or self.cast.viewer.campaign.day

    @property
    def added(self) -> list[SheetEntry]:
        return [e for e in self.entries if e.status is not Status.ALREADY_THERE and not e.amends]

    @property
    def amended(self) -> list[SheetEntry]:
        return [entry for entry in self.entries if entry.amends]

    def check(self) -> None:
        """Report a rank that a child would hold, and offer to move the clock to the last day."""
        cast, findings = self.cast, self.cast.findings
        entries = [*self.added, *self.amended]
        for entry in (entry for entry in entries if entry.rank):
            character = cast.characters[entry.character]
            rite = self.rites.get(entry.character, character.rite_day)
            if rite is None or rite > (entry.when.day or self.today):
                said = f"{character} is a child on that day, so Rank 0. Record the rite first."
                findings.problem(said, entry.row)
        last = max(entries, key=lambda entry: entry.when.day or 0, default=None)
        if last and last.when.day and last.when.day > self.today:
            self.clock, move = last.when.day, ClockMove(day=last.when.day)
            with blaming(last.row, findings):
                place(cast.viewer, move, event := new_event(cast.viewer, move))
                describe(Scene(cast.viewer, event, Dice(None)), move)
            offer = f"The log runs past today, to day {self.clock:,}. Move the clock there?"
            findings.ask(MOVE_CLOCK, offer, {"yes": "Move the clock"})
