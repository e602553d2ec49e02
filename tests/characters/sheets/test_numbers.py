from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from characters.sheets.rules.numbers import meanings
from tests.characters.sheets.samples import as_xlsx, places, read


def points(*cells, **answers):
    rows = "".join(f"1;Krell;{cell}\n" for cell in cells)
    reading, findings = read(f"Day;Character;Points\n{rows}", **answers)
    return [award.points for award in reading.log], findings


@pytest.mark.parametrize(
    ("cell", "hundredths"),
    [
        ("212.5", 21_250),
        ("212,5", 21_250),
        (".5", 50),
        ("1,200.50", 120_050),
        ("1.200,50", 120_050),
        ("1 200", 120_000),
        ("1'200.5", 120_050),
        ("1,200,000", 120_000_000),
        ("0,500", 50),
        ("+75", 7_500),
        ("+ 75 SP", 7_500),
        ("75xp each", 7_500),
        ("SP 75", 7_500),
        ("– 50 pts.", -5_000),
        ("(50 status points)", -5_000),
        ("−50", -5_000),
        ("(50)", -5_000),
        ("50-", -5_000),
        ("1.2E+03", 120_000),
    ],
)
def test_a_number_with_one_meaning_needs_no_clue(cell, hundredths):
    assert points(cell)[0] == [hundredths]


@pytest.mark.parametrize("cell", ["lots", "1,20,0", "1.2.3", "NaN", "--5", "1e99", "75 split", ","])
def test_what_is_no_number_is_reported_where_it_stands(cell):
    assert places(points("5", cell)[1].problems) == [(3, "C")]


@pytest.mark.parametrize("cells", [["1,200", "75"], ["1.200"], ["1,200", "2.5", "3,5"]])
def test_a_number_with_two_meanings_and_no_clear_clue_is_asked(cells):
    [question] = points(*cells)[1].open_questions
    assert question.text == f"How much is “{cells[0]}” in row 2, column C?"


def test_a_clue_anywhere_in_the_sheet_settles_it():
    assert points("1,200", "212.50")[0] == [120_000, 21_250]
    assert points("1.200", "212,50")[0] == [120_000, 21_250]


def test_so_does_the_gm():
    assert points("1,200", decimal_mark="point")[0] == [120_000]
    assert points("1,200", decimal_mark="comma")[0] == [120]


def test_a_third_decimal_is_rounded_half_up_and_pointed_out():
    amounts, findings = points("2.5", "8.625")
    assert amounts == [250, 863]
    assert list(map(str, findings.notes)) == ["Row 3, column C: “8.625” is read as 8.63."]


def test_a_workbook_s_numbers_are_never_in_doubt():
    rows = [["Day", "Character", "Points"], [1, "Krell", 1.125], [1, "Pike", 0.1 + 0.2]]
    reading, findings = read(as_xlsx(rows))
    assert [award.points for award in reading.log] == [113, 30]
    assert findings.settled


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.decimals(-(10**9), 10**9, places=2),
    st.sampled_from([",.", ".,", " ,", " .", "'.", "\xa0,"]),
)
def test_any_amount_is_read_back_however_its_country_writes_it(amount, marks):
    written = f"{amount:,.2f}".translate(str.maketrans(",.", marks))
    assert set(meanings(written).values()) == {Decimal(amount)}
