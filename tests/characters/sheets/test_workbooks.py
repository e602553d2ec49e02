"""What a workbook holds beside its values. LibreOffice Calc 7.4 saved the files in `saved/`.

Their tabs are `Last year` (hidden), `Party` (merged cells, formulas and a hidden row), `Log` (real
dates and a running total) and `Broken` (two formulas that fail).
"""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from characters.sheets.files.grid import TooLarge
from tests.characters.sheets.ods_xml import cell, ods, row
from tests.characters.sheets.samples import LOG, as_xlsx, places, read, still_open, zipped


@pytest.fixture(params=["xlsx", "ods"])
def book(request):
    return Path(__file__).with_name("saved").joinpath(f"libreoffice.{request.param}").read_bytes()


def saved(change):
    """A log, as a program that calculates nothing saves it."""
    workbook, out = Workbook(), io.BytesIO()
    for line in LOG[:3]:
        workbook.active.append(line)
    change(workbook.active)
    workbook.save(out)
    return out.getvalue()


def test_merged_cells_fill_their_range_in_the_visible_tab(book):
    reading, findings = read(book)
    assert (findings.settled, reading.tab) == (True, "Party")
    assert [
        (each.name.text, each.member_of.text, each.secret, balance.points)
        for each in reading.roster
        for balance in each.balances.values()
    ] == [
        ("Juno", "Seekers", True, 10_050),
        ("Odo", "Seekers", True, 4_000),
        ("Wren", "Cambol", None, 4_500),
    ]


def test_hidden_rows_are_pointed_out_and_a_hidden_tab_is_offered(book):
    _, findings = read(book)
    assert list(map(str, findings.notes)) == [
        "Hidden in the sheet, and imported with the rest: row 5."
    ]
    assert findings.questions["tab"].options["Last year"] == "Last year (hidden)"
    assert len(read(book, hidden_rows="skip")[0].roster) == 2
    assert read(book, tab="Last year")[0].roster[0].name.text == "Ghost"


def test_a_workbook_s_dates_give_the_order(book):
    reading, findings = read(book, tab="Log")
    assert [(a.when.added_to(a.reason), a.community.text, a.points) for a in reading.log] == [
        ("Mended the well (2026-03-01 19:30:00)", "Cambol", 6_000),
        ("Night watch (2026-03-08)", "Cambol", 4_000),
    ]
    assert (findings.settled, places(findings.notes)) == (True, [(4, None)])


def test_an_error_is_a_problem_at_its_cell(book):
    reading, findings = read(book, tab="Broken")
    assert places(findings.problems) == [(2, "A"), (3, "D")]
    assert [each.name.text for each in reading.roster] == ["Odo"]


def test_so_is_a_formula_with_no_stored_value():
    formula = '<t:table-cell t:formula="of:=1+1"/>'
    books = [
        saved(lambda tab: tab.cell(2, 3, "=A1")),
        ods(row(*map(cell, ["Day", "Name", "Points"])) + row(cell("1"), cell("Odo"), formula)),
    ]
    for each in books:
        [problem] = read(each)[1].problems
        assert (problem.row, problem.column) == (2, "C")
        assert "a formula with no stored value" in problem.detail


def test_a_row_that_is_merged_whole_is_not_paid_twice():
    def merge(tab):
        for letter in "ABCDE":
            tab.merge_cells(f"{letter}3:{letter}4")

    assert len(read(saved(merge))[0].log) == 2


def test_merged_ranges_count_towards_the_limit_on_cells():
    wide = '<t:table-cell t:number-columns-spanned="200" t:number-rows-spanned="9999"><x:p>a</x:p>'
    rows = row(wide + "</t:table-cell>", cell("b", times=199)) + row(cell("c"), times=9_000)
    with pytest.raises(TooLarge, match="500,000 cells"):
        read(ods(rows))


def test_a_workbook_whose_only_rows_are_hidden_away_is_asked_about():
    def hide(tab):
        tab.parent.active = tab.parent.create_sheet("Empty")
        tab.sheet_state = "hidden"

    assert still_open(read(saved(hide))[1]) == ["tab"]


def test_strict_ooxml_is_read():
    usual, strict = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    source = zipfile.ZipFile(io.BytesIO(as_xlsx(LOG)))
    parts = {
        name: source.read(name)
        .replace(usual + b"spreadsheetml/2006/", strict + b"spreadsheetml/")
        .replace(usual + b"officeDocument/2006/", strict + b"officeDocument/")
        .replace(b"<workbook ", b'<workbook conformance="strict" ')
        for name in source.namelist()
    }
    assert len(read(zipped(parts))[0].log) == 4
