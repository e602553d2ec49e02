"""A table as a file in which text is never taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from characters.sheets.rules.cells import CELL_START, FORMULA, letter

Value = str | int | Decimal | None
Rows = Iterable[Sequence[Value]]

_FORMULA_START = re.compile(f"(?:{CELL_START}){FORMULA}")


def write_csv(columns: dict[str, int], rows: Rows) -> bytes:
    """CSV has no types, so an apostrophe marks the text. Excel needs the BOM to read UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(columns)
    writer.writerows(
        [_FORMULA_START.sub("'", v) if isinstance(v, str) else v for v in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig")


def write_xlsx(columns: dict[str, int], rows: Rows) -> bytes:
    """`columns` gives each heading its width."""
    # Here, since openpyxl takes 6 MB of a worker that may never be asked for a workbook.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    tab = book.create_sheet("Renown")
    tab.freeze_panes = "A2"
    for index, width in enumerate(columns.values()):
        tab.column_dimensions[letter(index)].width = width

    def text(value: str) -> WriteOnlyCell:
        cell = WriteOnlyCell(tab, ILLEGAL_CHARACTERS_RE.sub("", value))
        cell.data_type = "s"
        return cell

    header = [text(heading) for heading in columns]
    for cell in header:
        cell.font = Font(bold=True)
    tab.append(header)
    for row in rows:
        tab.append([text(v) if isinstance(v, str) and v else v for v in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
