import pytest

from artifacts.materiel.rules.tables import GMS_CHOICE, TABLES, read_rows, replaced
from campaign.rules.refusals import Invalid


def own(key, text):
    return replaced(TABLES[key], read_rows(text))


def fault(key, text):
    with pytest.raises(Invalid) as invalid:
        own(key, text)
    return invalid.value.detail


@pytest.mark.parametrize("key", TABLES)
def test_every_table_covers_1_to_100_exactly_once(key):
    rolls = [roll for row in TABLES[key].rows for roll in range(row.first, row.last + 1)]
    assert rolls == list(range(1, 101))


def test_every_table_passes_as_its_own_replacement():
    assert {key: own(key, table.text) for key, table in TABLES.items()} == TABLES


def test_100_is_the_gms_choice_except_for_the_power_level():
    others = [key for key, table in TABLES.items() if table.rows[-1] != (100, 100, GMS_CHOICE)]
    assert others == ["power-level"]


def test_gaps_and_overlaps_are_named():
    assert fault("type", "1-10 fuel\n22-60 cells\n55-99 manuals") == (
        "No row covers 11-21 and 100. More than one row covers 55-60."
    )


def test_a_table_reads_the_same_however_it_was_typed():
    typed = "d100\tResult\r\n\r\n51 – 99;Spare  Parts\r\n01-50\tFUEL\r\n00: gm’s choice\r\n"
    assert own("type", typed) == own("type", "1-50 fuel\n51-99 spare parts\n100 GM's choice")


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("type", "1-100 biscuits", "must be ammunition, cells, fuel"),
        ("cell-count", "1-100 lots", "must be a number up to 99, or dice"),
        ("cell-count", "1-100 0", "must be a number up to 99, or dice"),
        ("powerpack-size", "1-100 endless", "must be a number up to 99, or dice"),
        ("subject", "1-101 law", "1-101 is not a range"),
        ("subject", "1-50 law\nhistory", "Line 2 needs its rolls"),
        ("subject", f"1-100 {'x' * 201}", "longer than 200"),
        ("operation", "1-99 roll twice\n100 GM's choice", "Every row leads to another roll"),
        ("subject", "", "No row covers 1-100"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause(key, text, cause):
    assert cause in fault(key, text)
