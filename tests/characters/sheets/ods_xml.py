"""OpenDocument that no program would write, put together from its XML."""

from characters.sheets.files.ods import OFFICE, TABLE, TEXT
from tests.characters.sheets.samples import zipped


def ods(rows):
    spaces = f'xmlns:o="{OFFICE[1:-1]}" xmlns:t="{TABLE[1:-1]}" xmlns:x="{TEXT[1:-1]}"'
    return zipped({"content.xml": f"<t:table {spaces}>{rows}</t:table>"})


def row(*cells, times=1):
    return f'<t:table-row t:number-rows-repeated="{times}">{"".join(cells)}</t:table-row>'


def cell(text, times=1, comment=""):
    inside = f"<o:annotation><x:p>{comment}</x:p></o:annotation><x:p>{text}</x:p>"
    return f'<t:table-cell t:number-columns-repeated="{times}">{inside}</t:table-cell>'
