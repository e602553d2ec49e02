"""An import, all or nothing. Its preview is the same import, rolled back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from campaign.core.facts import all_communities
from campaign.core.journal import recording
from campaign.core.journal.batches import Batch
from campaign.core.journal.ledgers import ledgers
from campaign.core.locking import locked
from campaign.core.stories.story import ToldChange
from campaign.core.stories.telling import story_of
from campaign.core.viewer import Viewer
from campaign.models import Community, Event
from campaign.rules.limits import NAME_LENGTH
from campaign.rules.refusals import Refusal, Refusals
from campaign.table.events import ClockMove
from characters.events import Rite
from characters.models import Character
from characters.sheets.events import Import
from characters.sheets.files.uploads import open_upload
from characters.sheets.rules.cells import tidy
from characters.sheets.rules.columns import Column
from characters.sheets.rules.findings import Findings, Question
from characters.sheets.rules.reading import read_sheet
from characters.sheets.services.cast import Cast, blaming
from characters.sheets.services.rows import Order, log_orders, roster_orders

MOVE_CLOCK = "move-clock"
MOST_REASONS = 1_000

Progress = Callable[[str, int], None]


@dataclass
class Report:
    """What an import did, or would do."""

    findings: Findings
    columns: list[Column]
    event: Event | None = None  # none in a preview, or if there was nothing to record
    characters: Sequence[Character] = ()  # those that it makes
    communities: Sequence[Community] = ()
    recorded: int = 0
    repeated: list[int] = field(default_factory=list)  # rows that were imported before
    clock: int | None = None  # the day to which it moves
    changes: Sequence[ToldChange] = ()

    @property
    def questions(self) -> list[Question]:
        """All but what each column holds, and whether to move the clock."""
        apart = {MOVE_CLOCK, *(column.question for column in self.columns)}
        return [each for each in self.findings.asked if each.key not in apart]

    @property
    def ready(self) -> bool:
        """Nothing is left to do but to agree, to moving the clock as well."""
        return not self.findings.problems and all(each.answer for each in self.questions)

    @property
    def is_news(self) -> bool:
        return bool(self.recorded or self.characters or self.communities)

    def in_brief(self) -> list[str]:
        counts = {
            "New characters": len(self.characters),
            "New communities": len(self.communities),
            "Entries in the journal": self.recorded,
            "Rows left out, being in the campaign already": len(self.repeated),
        }
        said = [f"{what}: {count:,}" for what, count in counts.items() if count]
        return said + ([f"The clock moves to day {self.clock:,}"] if self.clock else [])


def import_sheet(
    viewer: Viewer,
    *,
    name: str,
    data: bytes,
    answers: Mapping[str, str],
    preview: bool = False,
    progress: Progress = lambda _what, _rows: None,
) -> Report:
    """A preview reports problems and open questions. The real thing is refused for them."""
    viewer.must_be_gm()
    findings = Findings(answers)
    communities = [each.name for each in all_communities(viewer).values()]
    reading = read_sheet(open_upload(data, findings), communities, findings)
    report = Report(findings, reading.columns)
    with locked(viewer, keep=not preview):
        orders = _prepare(Cast(viewer, reading, findings), report)
        if report.clock:
            offer = f"The log runs past today, to day {report.clock:,}. Move the clock there?"
            findings.ask(MOVE_CLOCK, offer, {"yes": "Move the clock"})
        # A preview shows what moving the clock would come to, before the GM has agreed to it.
        if report.recorded and not findings.problems and (preview or findings.settled):
            event = _record(viewer, tidy(name)[:NAME_LENGTH], orders, report, progress)
            report.event = None if preview else event
        findings.problems.sort(key=lambda problem: problem.row or 0)
        if not preview and not findings.settled:
            raise Refusals(_reasons(findings)[:MOST_REASONS])
    return report


def _prepare(cast: Cast, report: Report) -> list[Order]:
    findings, today = report.findings, cast.viewer.campaign.day
    day = today
    if cast.reading.roster and today > 1:
        options = {"today": f"Today, day {today:,}", "start": "Day 1, with a log to follow"}
        if findings.ask("as-of", "When was this roster true?", options, "today") == "start":
            day = 1
    if findings.settled:
        cast.complete()
    if not findings.settled:
        return []
    orders = list(log_orders(cast) if cast.reading.log else roster_orders(cast, day))
    days = [command.day or today for _, command in orders if command]
    report.characters, report.communities = cast.new_characters, cast.new_communities
    report.recorded = len(days)
    report.repeated = sorted({row for row, command in orders if command is None})
    report.clock = max(days) if days and max(days) > today else None
    return orders


def _record(
    viewer: Viewer, name: str, orders: list[Order], report: Report, progress: Progress
) -> Event | None:
    findings = report.findings
    if report.clock:
        # Not a follow-up: later play would then stand in the way of voiding the import.
        with blaming(orders[-1].row, findings):
            recording.record(viewer, ClockMove(day=report.clock))
        if findings.problems:
            return None
    moved = ledgers().watch(viewer)
    receipt = recording.enter(viewer, Import(name=name), chance=None)
    batch = Batch(viewer, receipt.event)
    # Rites first: a balance above Rank 0 needs one, and a batch takes nothing but lines.
    for row, command in sorted(orders, key=lambda order: not isinstance(order.command, Rite)):
        with blaming(row, findings):
            if isinstance(command, Rite):
                recording.enter(viewer, command, chance=None, cause=receipt.event)
            elif command:
                batch.add(command)
        progress(name, 1)
    batch.post()
    receipt.event.changes = moved()
    receipt.event.save(update_fields=["changes"])
    report.changes = story_of(viewer, replace(receipt, changes=receipt.event.changes)).changes
    return recording.announce(viewer, receipt).event


def _reasons(findings: Findings) -> list[Refusal]:
    return [Refusal("sheet_problem", str(problem)) for problem in findings.problems] + [
        Refusal("unanswered", str(question)) for question in findings.open_questions
    ]
