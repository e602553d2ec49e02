"""Who may try to join an alliance, and when."""

from dataclasses import dataclass
from typing import NamedTuple

from campaign.rules.refusals import Refusal
from campaign.rules.time import DAYS_PER_MONTH

LEAST_RANK = 3
DAYS_BETWEEN_ALLIANCES = 3 * DAYS_PER_MONTH


class Attempt(NamedTuple):
    day: int
    alliance: str


@dataclass(frozen=True, kw_only=True)
class Applicant:
    rank: int  # their highest anywhere
    sworn: bool = False  # now or ever, to any alliance
    attempts: tuple[Attempt, ...] = ()


class Bar(Refusal):
    """What stands in an applicant's way, with the day or the rank at which it no longer does."""

    def __init__(
        self, code: str, detail: str, *, from_day: int | None = None, from_rank: int | None = None
    ) -> None:
        super().__init__(code, detail)
        self.from_day = from_day
        self.from_rank = from_rank

    @property
    def everywhere(self) -> bool:
        """Whether it is the same at every alliance's door."""
        return self.code in ("already_sworn", "rank_too_low")


def bar_to_joining(applicant: Applicant, alliance: str, *, closed: bool, day: int) -> Bar | None:
    """The first check that an attempt on this day would fail, if any."""
    if closed:
        return Bar("closed_to_players", "This alliance takes no player characters.")
    if applicant.sworn:
        return Bar(
            "already_sworn",
            "No alliance takes someone who has ever been sworn to one. "
            "Only the GM's transfer gets round that.",
        )
    if applicant.rank < LEAST_RANK:
        return Bar(
            "rank_too_low",
            f"Joining takes Rank {LEAST_RANK} with some community, "
            f"and the highest so far is Rank {applicant.rank}.",
            from_rank=LEAST_RANK,
        )
    return _too_soon(applicant, alliance, day) or _no_attempts_left(applicant, day)


def _too_soon(applicant: Applicant, alliance: str, day: int) -> Bar | None:
    last = max((each.day for each in applicant.attempts if each.alliance != alliance), default=None)
    if last is None or day >= (free := last + DAYS_BETWEEN_ALLIANCES):
        return None
    return Bar(
        "too_soon",
        f"The try at another alliance on day {last:,} means a wait of {DAYS_BETWEEN_ALLIANCES} "
        f"days. This one can be tried from day {free:,}.",
        from_day=free,
    )


def _no_attempts_left(applicant: Applicant, day: int) -> Bar | None:
    allowed = applicant.rank - LEAST_RANK + 1
    recent = sorted(each.day for each in applicant.attempts if day - each.day < DAYS_PER_MONTH)
    if len(recent) < allowed:
        return None
    free, rank = recent[-allowed] + DAYS_PER_MONTH, len(recent) + LEAST_RANK
    return Bar(
        "no_attempts_left",
        f"Rank {applicant.rank} allows {allowed} {'try' if allowed == 1 else 'tries'} in "
        f"{DAYS_PER_MONTH} days. The next try is from day {free:,}, or at Rank {rank}.",
        from_day=free,
        from_rank=rank,
    )


def accepted(*, roll: int, chance: int) -> bool:
    return roll <= chance
