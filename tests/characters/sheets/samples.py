"""One party's sheets, and the ways in which programs save them."""

import csv
import io
import zipfile

from odf import opendocument, table, text
from openpyxl import Workbook

from characters.sheets.files.uploads import open_upload
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.known import Directory, KnownNames
from characters.sheets.rules.reading import read_sheet

INES, TOBIN = "Inés Gómez", 'Tobin "Two-Hats", Jr.'

LONG = [
    ["Character", "Kind", "Charisma", "Member of", "Community", "Rank", "Points"],
    [INES, "Pure Strain Human", 12, "Restorationists", "Restorationists", 3, 8625],
    [INES, "Pure Strain Human", 12, "Restorationists", "Haven", 2, 212.5],
    [TOBIN, "Humanoid", 9, "Haven", "Haven", 4, 1200],
    ["Krell", "Mutated Animal", 7, "", "Haven", 1, 2950],
    ["Pike", "Humanoid", 14, "Haven", "Haven", 0, 400],
]
WIDE = [
    ["Name", "Type", "CHA", "Alliance", "Haven Rank", "Haven Points",
     "Restorationists Rank", "Restorationists Points"],
    [INES, "PSH", 12, "Restorationists", "II", 212.5, "III", 8625],
    [TOBIN, "humanoid", 9, "Haven", "IV", 1200, "", ""],
    ["Krell", "mutated animal", 7, "", "I", 2950, "", ""],
    ["Pike", "humanoid", 14, "Haven", 0, 400, "", ""],
]  # fmt: skip
LOG = [
    ["Day", "Character", "Community", "Points", "Reason"],
    [3, "Krell", "Haven", 75, "Drove off the workers"],
    [3, INES, "Haven", 75, "Drove off the workers"],
    [9, INES, "Restorationists", 4000, "A rifle, with its manual"],
    [12, "Pike", "Haven", -50, "=Raided the granary"],
]


def as_csv(rows, *, separator=",", line_end="\n", encoding="utf-8"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=line_end).writerows(rows)
    return out.getvalue().encode(encoding)


def as_xlsx(rows, **more_tabs):
    book = Workbook()
    book.remove(book.active)
    for title, tab_rows in {"First": rows, **more_tabs}.items():
        tab = book.create_sheet(title)
        for row in tab_rows:
            tab.append([None if value == "" else value for value in row])
        for cell in (cell for row in tab for cell in row if cell.data_type == "f"):
            cell.data_type = "s"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def as_ods(rows):
    """As LibreOffice writes it: equal neighbours are one cell, and blanks fill the tab."""
    book, tab = opendocument.OpenDocumentSpreadsheet(), table.Table(name="First")
    book.spreadsheet.addElement(tab)
    for row in rows:
        line, last = table.TableRow(), None
        for place, value in enumerate(row):
            if place and value == row[place - 1]:
                times = int(last.getAttribute("numbercolumnsrepeated") or 1)
                last.setAttribute("numbercolumnsrepeated", times + 1)
                continue
            if isinstance(value, str):
                last = table.TableCell(valuetype="string")
                last.addElement(text.P(text=value))
            else:
                last = table.TableCell(valuetype="float", value=value)
                last.addElement(text.P(text=f"{value:,.0f}"))
            line.addElement(last)
        line.addElement(table.TableCell(numbercolumnsrepeated=16_000))
        tab.addElement(line)
    rest = table.TableRow(numberrowsrepeated=1_048_000)
    rest.addElement(table.TableCell(numbercolumnsrepeated=16_384))
    tab.addElement(rest)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def each_cell(rows, change):
    return [[change(value) for value in row] for row in rows]


def spelled(rows, gap, mark):
    """The points with two decimals, and with this gap between their thousands."""
    marks = str.maketrans({",": gap, ".": mark})
    return [rows[0]] + [
        [
            f"{value:,.2f}".translate(marks) if "Points" in heading and value != "" else value
            for heading, value in zip(rows[0], row, strict=True)
        ]
        for row in rows[1:]
    ]


def untidy(rows):
    totals = ["Total" if heading in ("Name", "Character") else "" for heading in rows[0]]
    return [
        ["Ashfall Valley, second season"],
        [],
        rows[0],
        rows[1],
        [],
        *rows[2:],
        [*totals[:-1], 99],
    ]


FORMS = {
    "csv": as_csv,
    "tsv": lambda rows: as_csv(rows, separator="\t", line_end="\r\n"),
    "xlsx": as_xlsx,
    "ods": as_ods,
    "old mac": lambda rows: as_csv(rows, line_end="\r"),
    "excel utf-8": lambda rows: as_csv(spelled(rows, ",", "."), encoding="utf-8-sig"),
    "excel unicode": lambda rows: as_csv(rows, separator="\t", encoding="utf-16"),
    "german": lambda rows: as_csv(spelled(rows, ".", ","), separator=";", encoding="cp1252"),
    "french": lambda rows: as_csv(spelled(rows, "\u202f", ","), separator=";"),
    "capitals": lambda rows: as_csv(each_cell(rows, lambda value: str(value).upper())),
    "spaces": lambda rows: as_csv(each_cell(rows, lambda value: f"  {value}\xa0")),
    "untidy csv": lambda rows: as_csv(untidy(rows)),
    "untidy xlsx": lambda rows: as_xlsx(untidy(rows)),
    "untidy ods": lambda rows: as_ods(untidy(rows)),
}


def read(data, communities=("Restorationists",), characters=(), **answers):
    """A known name's id is the name in capitals."""
    known = KnownNames(
        *(Directory({n.upper(): n for n in each}) for each in (characters, communities))
    )
    findings = Findings({key.replace("_", "-"): answer for key, answer in answers.items()})
    tabs = open_upload(data.encode() if isinstance(data, str) else data, findings)
    return read_sheet(tabs, known, findings), findings


def still_open(findings):
    return [question.key for question in findings.open_questions]


def places(remarks):
    return [(remark.row, remark.column) for remark in remarks]
