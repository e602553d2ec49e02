import pytest

from alliances.rules.joining import Applicant, Attempt, accepted, bar_to_joining


def bar(day, rank=3, tried=(), elsewhere=(), sworn=False, closed=False):
    attempts = [Attempt(d, "seekers") for d in tried] + [Attempt(d, "healers") for d in elsewhere]
    applicant = Applicant(rank=rank, sworn=sworn, attempts=tuple(attempts))
    found = bar_to_joining(applicant, "seekers", closed=closed, day=day)
    return found and (found.code, found.from_day, found.from_rank)


def test_the_first_check_that_fails_is_the_refusal():
    history = {"tried": [9], "elsewhere": [1]}
    assert bar(10, rank=2, sworn=True, closed=True, **history) == ("closed_to_players", None, None)
    assert bar(10, rank=2, sworn=True, **history) == ("already_sworn", None, None)
    assert bar(10, rank=2, **history) == ("rank_too_low", None, 3)
    assert bar(10, **history) == ("too_soon", 91, None)
    assert bar(10, tried=[9]) == ("no_attempts_left", 39, 4)
    assert bar(10) is None


def test_rank_3_has_one_try_a_month():
    assert bar(10, tried=[10]) == bar(39, tried=[10]) == ("no_attempts_left", 40, 4)
    assert bar(40, tried=[10]) is None


def test_rank_4_has_two():
    assert bar(10, rank=4, tried=[10]) is None
    assert bar(25, rank=4, tried=[10, 20]) == ("no_attempts_left", 40, 5)
    assert bar(40, rank=4, tried=[10, 20]) is None


def test_after_a_rank_is_voided_the_wait_is_for_enough_tries_to_lapse():
    assert bar(25, rank=3, tried=[10, 20]) == ("no_attempts_left", 50, 5)


def test_another_alliance_must_wait_90_days_from_the_last_try():
    assert bar(129, rank=9, elsewhere=[10, 40]) == ("too_soon", 130, None)
    assert bar(130, elsewhere=[10, 40]) is None


def test_a_refusal_says_what_would_lift_it():
    applicant = Applicant(rank=3, attempts=(Attempt(10, "seekers"),))
    detail = bar_to_joining(applicant, "seekers", closed=False, day=11).detail
    assert "from day 40, or at Rank 4" in detail


@pytest.mark.parametrize(
    ("roll", "chance", "taken"), [(70, 70, True), (71, 70, False), (1, 0, False), (100, 100, True)]
)
def test_a_roll_at_or_under_the_chance_is_accepted(roll, chance, taken):
    assert accepted(roll=roll, chance=chance) is taken
