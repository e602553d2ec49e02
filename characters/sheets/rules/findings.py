"""What reading a sheet has to tell the GM, and to ask them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from campaign.rules.phrases import listed


@dataclass(frozen=True)
class Remark:
    detail: str
    row: int | None = None
    column: str | None = None

    def __str__(self) -> str:
        if self.row and self.column:
            return f"Row {self.row}, column {self.column}: {self.detail}"
        if self.row:
            return f"Row {self.row}: {self.detail}"
        return f"Column {self.column}: {self.detail}" if self.column else self.detail


@dataclass(frozen=True)
class Question:
    """Something that the GM decides. `options` maps each answer to its label."""

    key: str
    text: str
    options: Mapping[str, str]
    default: str | None
    answer: str | None

    def __str__(self) -> str:
        ways = " or ".join(f"{self.key}={key} ({label})" for key, label in self.options.items())
        return f"{self.text} Answer {ways}."


def row_list(rows: Sequence[int], most: int = 8) -> str:
    """`row 4`, `rows 4 and 9`, or the first few of many."""
    shown = [str(row) for row in rows[:most]]
    rest = [f"{len(rows) - most:,} more"] if rows[most:] else []
    return f"{'rows' if rows[1:] else 'row'} {listed(shown + rest)}"


@dataclass
class Findings:
    """Problems and open questions stop an import. Notes only say what was made of a row."""

    answers: Mapping[str, str] = field(default_factory=dict)
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    questions: dict[str, Question] = field(default_factory=dict)

    def problem(self, detail: str, row: int | None = None, column: str | None = None) -> None:
        self.problems.append(Remark(detail, row, column))

    def note(self, detail: str, row: int | None = None, column: str | None = None) -> None:
        self.notes.append(Remark(detail, row, column))

    def ask(
        self, key: str, text: str, options: Mapping[str, str], default: str | None = None
    ) -> str | None:
        """The GM's answer, or the default. With neither, the question stays open."""
        if key not in self.questions:
            answer = self.answers.get(key) or default
            if answer is not None and answer not in options:
                self.problem(f"“{answer}” does not answer {key}. Use one of: {', '.join(options)}.")
                answer = default
            self.questions[key] = Question(key, text, options, default, answer)
        return self.questions[key].answer

    @property
    def asked(self) -> list[Question]:
        return list(self.questions.values())

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.asked if question.answer is None]

    @property
    def settled(self) -> bool:
        return not self.problems and not self.open_questions
