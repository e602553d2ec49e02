import zipfile
from io import BytesIO

import pytest

from campaign.rules.limits import UPLOAD_BYTES
from campaign.rules.refusals import Invalid
from characters.sheets.files.grid import MOST_ROWS, TooLarge
from tests.characters.sheets.ods_xml import cell, ods, row
from tests.characters.sheets.samples import LOG, as_csv, as_xlsx, read, zipped


def edited_xlsx(old, new):
    book = zipfile.ZipFile(BytesIO(as_xlsx(LOG)))
    return zipped({name: book.read(name).replace(old, new) for name in book.namelist()})


def test_ods_repeats_are_made_and_comments_are_not_read():
    header = row(cell("Day"), cell("Points"), cell("Name"))
    award = row(cell("7", times=2), cell("<x:span>Old</x:span><x:s/>Pike", comment="Hm"), times=2)
    reading, _ = read(ods(header + award))
    assert [(a.character.row, a.when.day, a.points, a.character.text) for a in reading.log] == [
        (2, 7, 700, "Old Pike"),
        (3, 7, 700, "Old Pike"),
    ]


def test_an_xlsx_that_understates_its_size_is_read_whole():
    assert len(read(edited_xlsx(b'ref="A1:E5"', b'ref="A1:B2"'))[0].log) == 4


@pytest.mark.parametrize(
    ("make", "excess"),
    [
        (lambda: bytes(UPLOAD_BYTES + 1), "over 50 MB"),
        (lambda: zipped({"content.xml": bytes(UPLOAD_BYTES + 1)}), "unpacks to over 50 MB"),
        (lambda: zipped({"content.xml": b"<a/>" * 2_000_000}), "too many cells"),
        (lambda: zipped({str(n): "" for n in range(1_001)}), "1,000 parts"),
        (lambda: ods(row(cell("x"), times=10**12)), "25,000 rows"),
        (lambda: ods(row(cell("x", times=10**12))), "200 columns"),
        (lambda: ods(row(cell("", times=10**12), cell("x"))), "200 columns"),
        (lambda: ods(row(cell("x", times=200), times=20_000)), "500,000 cells"),
        (lambda: edited_xlsx(b'<row r="5"', b'<row r="999999999999"'), "spans more than"),
        (lambda: b"a,b\n" * (MOST_ROWS + 1), "25,000 rows"),
        (lambda: b"\n" * 2_000_000, "lines"),
        (lambda: b"a" * 2_000_000, "line 1 has more than 100,000 characters"),
        (lambda: b"a," * 3_000_000, "500,000 cells"),
    ],
)
def test_an_oversized_or_over_expanding_file_is_refused(make, excess):
    with pytest.raises(TooLarge, match=excess):
        read(make())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "nothing in this sheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "XLS file"),
        (as_xlsx(LOG)[:2000], "damaged"),
        (zipped({"letter.txt": "Dear GM"}), "not an XLSX or ODS"),
        (zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        (b'Day,Name,Points,Why\n1,Pike,5,"Left open\n2,Pike,6,Lost\n', "Row 2 .* never closed"),
    ],
    ids=["empty", "xls", "cut short", "other zip", "entities", "open quote"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(Invalid, match=cause):
        read(data)


def test_a_code_page_is_guessed_until_the_gm_names_another():
    roster = [["Name", "Kind"], ["Iñigo", "humanoid"]]
    reading, findings = read(as_csv(roster, encoding="cp1252"))
    assert (reading.roster[0].name.text, findings.questions["encoding"].answer) == (
        "Iñigo",
        "cp1252",
    )
    reading, _ = read(as_csv(roster, encoding="mac_roman"), encoding="mac_roman")
    assert reading.roster[0].name.text == "Iñigo"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("田中、太郎", "cp932"),
        ("Françoise", "mac_roman"),
        ("Muñoz", "cp1252"),
        ("Søren", "cp1252"),
    ],
)
def test_a_code_page_is_read_and_its_question_is_offered(name, encoding):
    reading, findings = read(as_csv([["Name", "Kind"], [name, "humanoid"]], encoding=encoding))
    assert reading.roster[0].name.text == name
    assert encoding in findings.questions["encoding"].options
