from fractions import Fraction

import pytest

from campaign.rules.numerals import parse_numeral, roman
from campaign.rules.phrases import TEXT, Phrase, say
from campaign.rules.points import Rounding, parse_points, plain, pretty, round_half_up


@pytest.mark.parametrize(
    ("typed", "hundredths"),
    [
        ("1,200", 120_000),
        ("312.5", 31_250),
        (" 7 ", 700),
        ("-50", -5_000),
        (".5", 50),
        ("1.500", 150),
    ],
)
def test_points_as_people_type_them(typed, hundredths):
    assert parse_points(typed) == hundredths


@pytest.mark.parametrize(
    "typed", ["", "-", "1,20", "312,5", "0,500", "1.005", "1e3", "NaN", "many"]
)
def test_what_could_mean_two_things_is_refused(typed):
    with pytest.raises(ValueError, match="such as 1,200"):
        parse_points(typed)


@pytest.mark.parametrize(
    ("exact", "rounding", "rounded"),
    [
        (Fraction(25, 2), Rounding.HUNDREDTHS, 13),
        (Fraction(100_000, 3), Rounding.HUNDREDTHS, 33_333),
        (31_250, Rounding.WHOLE, 31_300),
        (31_249, Rounding.WHOLE, 31_200),
        (-250, Rounding.WHOLE, -300),
    ],
)
def test_halves_round_up(exact, rounding, rounded):
    assert round_half_up(exact, rounding) == rounded


def test_amounts_for_programs_and_for_people():
    assert [plain(n) for n in (0, 31_250, -5, 120_000)] == ["0.00", "312.50", "-0.05", "1200.00"]
    assert [pretty(n) for n in (0, 31_250, -5_000, 120_000)] == ["0", "312.50", "−50", "1,200"]


def test_numerals_are_roman_or_arabic():
    assert [parse_numeral(text) for text in ("iv", " VII ", "12", "XIV")] == [4, 7, 12, 14]
    assert roman(9) == "IX"
    with pytest.raises(ValueError, match="such as 4 or IV"):
        parse_numeral("IIII")


def test_what_users_type_is_never_read_as_a_phrase():
    assert say(TEXT(text="{text.__class__} {0}")) == "{text.__class__} {0}"


def test_two_phrases_cannot_share_a_code():
    with pytest.raises(ValueError, match="share the code"):
        Phrase("text", "Other words")
