"""What an import did, or would do, as the GM is told it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from campaign.core.inputs import fingerprint
from campaign.core.stories.story import Side, ToldChange
from campaign.models import Community
from campaign.rules.points import Hundredths
from characters.sheets.rules.columns import Column
from characters.sheets.rules.entries import SheetEntry, Status
from characters.sheets.rules.findings import Findings, Question
from characters.sheets.rules.known import KnownNames
from characters.sheets.rules.repeats import in_words
from characters.sheets.services.forecast import forecast
from characters.sheets.services.plans import MOVE_CLOCK, Plan


@dataclass(frozen=True, slots=True)
class ToldEntry:
    row: int
    status: Status
    day: int
    character_name: str
    community_name: str
    points: Hundredths
    rank: int | None  # only an opening balance has one
    reason: str  # as players will read it
    gm_note: str
    was: str  # what a changed one takes the place of


@dataclass(frozen=True)
class Newcomer:
    name: str
    about: str = ""

    def __str__(self) -> str:
        return self.name


@dataclass
class Report:
    findings: Findings
    columns: list[Column]
    event: str | None = None  # none in a preview, or if there was nothing to record
    entries: Sequence[ToldEntry] = ()
    characters: Sequence[Newcomer] = ()
    communities: Sequence[Newcomer] = ()
    recorded: int = 0
    amended: int = 0
    repeated: Sequence[int] = ()  # the rows that are in the campaign already
    also: list[str] = field(default_factory=list)  # what it does beside the ledgers
    clock: int | None = None  # the day to which it moves
    changes: Sequence[ToldChange] = ()

    @property
    def questions(self) -> list[Question]:
        """The open ones first, and without whether to move the clock or the columns' matches."""
        columns = {column.question for column in self.columns}
        asked = [each for each in self.findings.asked if each.key != MOVE_CLOCK]
        asked = [each for each in asked if each.key not in columns or each.default is None]
        return sorted(asked, key=lambda each: each.default is not None)

    @property
    def ready(self) -> bool:
        """Nothing is left to do but to agree, to moving the clock as well."""
        return not self.findings.problems and all(each.answer for each in self.questions)

    @property
    def is_news(self) -> bool:
        return any([self.recorded, self.amended, self.characters, self.communities, self.also])

    @property
    def version(self) -> str:
        """It differs if the import would now do something else."""
        return fingerprint(repr([self.entries, self.characters, self.communities, self.in_brief()]))

    def in_brief(self) -> list[str]:
        counts = {
            "New characters": len(self.characters),
            "New communities": len(self.communities),
            "Entries in the journal": self.recorded,
            "Entries corrected": self.amended,
            "Rows left out, being in the campaign already": len(self.repeated),
        }
        said = [f"{what}: {count:,}" for what, count in counts.items() if count] + self.also
        return said + ([f"The clock moves to day {self.clock:,}"] if self.clock else [])

    def tell(self, plan: Plan, known: KnownNames) -> None:
        cast = plan.cast
        who = {key: known.characters.labels.get(key, c.name) for key, c in cast.characters.items()}
        where = {key: each.name for key, each in cast.communities.items()}

        def told(entry: SheetEntry) -> ToldEntry:
            changed = entry.earlier if entry.status is Status.CHANGED else None
            return ToldEntry(
                row=entry.row,
                status=entry.status,
                day=entry.falls_on(plan.today),
                character_name=who[entry.character],
                community_name=where[entry.community],
                points=entry.points,
                rank=entry.rank,
                reason=entry.told if entry.rank is None else "Opening balance",
                gm_note=entry.gm_note,
                was=in_words(changed, known) if changed else "",
            )

        self.entries = [told(entry) for entry in plan.entries]
        self.repeated = sorted({e.row for e in plan.entries if e.status is Status.ALREADY_THERE})
        self.characters = [Newcomer(who[key], _about(plan, key)) for key in cast.new_characters]
        self.communities = [
            Newcomer(where[key], _sort_of(cast.communities[key])) for key in cast.new_communities
        ]
        self.recorded = len(plan.added) + len(plan.rites) + len(plan.fates)
        self.amended, self.clock = len(plan.amended), plan.clock
        self.also = [f"Hidden from the players: {where[key]}" for key in cast.to_hide]
        self.also += [f"Start corrected: {who[key]}" for key in plan.starts]
        if self.ready:
            self.changes = [
                ToldChange(key, place, who[key], where[place], Side(*before), Side(*after))
                for key, place, before, after in forecast(plan)
            ]


def _about(plan: Plan, key: str) -> str:
    new = plan.cast.new_characters[key]
    home = str(new.community or "a wanderer")
    if new.community and new.community.cryptic:
        home += ", in secret" if new.secret else ", openly"
    said = [
        new.kind.replace("_", " "),
        f"Charisma {new.charisma}",
        "adult" if new.adult else "child",
    ]
    return " · ".join([*said, home, *filter(None, [plan.fates.get(key)])])


def _sort_of(community: Community) -> str:
    said = {"hidden": community.hidden, "a Cryptic Alliance, with no perks yet": community.cryptic}
    return ", ".join(words for words, holds in said.items() if holds)
