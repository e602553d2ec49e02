import pytest

from alliances.rules.thirteen import THIRTEEN
from artifacts.rules.figuring_out import figure_out
from campaign.rules.phrases import say


@pytest.mark.parametrize(
    ("alliance", "tags", "facility", "bonus"),
    [
        ("followers-of-the-voice", ["weapon"], 0, 4),
        ("healers", ["medical"], 0, 4),
        ("healers", ["weapon"], 0, 0),
        ("restorationists", [], 6, 6),
        ("restorationists", [], 15, 10),
        ("seekers", ["medical"], 6, 0),
    ],
)
def test_bonuses_at_rank_4(alliance, tags, facility, bonus):
    attempt = figure_out(11, tags, THIRTEEN[alliance].perks, rank=4, facility=facility)
    assert attempt.total == 11 + bonus


def test_the_bonuses_are_shown_before_the_die_is_rolled():
    attempt = figure_out(None, ["medical"], THIRTEEN["healers"].perks, rank=3)
    assert (attempt.bonus, attempt.total) == (3, None)
    assert [say(step) for step in attempt.steps] == [
        "+3 for their rank, as it is a medical artifact"
    ]
