"""Reading creatures from rows of text."""

import csv
import io
import re

from campaign.rules.alphabet import plain
from campaign.rules.refusals import Invalid

MOST_CREATURES = 1_000  # in one paste

_EITHER = "dice or points"
_UNHEADED = ("name", _EITHER, "kind", "alliance", "gm_note")
_HEADINGS = {
    **dict.fromkeys(("name", "creature", "monster", "foe"), "name"),
    **dict.fromkeys(("hit dice", "hd", "dice"), "hit_dice"),
    **dict.fromkeys(("hit points", "hp"), "hit_points"),
    **dict.fromkeys(("hit dice or hit points", "hd hp"), _EITHER),
    **dict.fromkeys(("kind", "type"), "kind"),
    "alliance": "alliance",
    **dict.fromkeys(("notes", "note", "gm note", "gm s notes"), "gm_note"),
}


def key_of(words: str) -> str:
    """The same for "Mutated Animal" and "mutated_animal"."""
    return " ".join(re.findall(r"[^\W_]+", plain(words))) or words.strip()


def read_rows(text: str) -> dict[int, dict[str, str]]:
    """Each creature's fields, by the number of its row. An unknown column joins the notes."""
    first = text.lstrip("\ufeff \r\n").partition("\n")[0]
    mark = "\t" if "\t" in first else next((each for each in first if each in "|;,"), ",")
    lines = io.StringIO(text.lstrip("\ufeff"), newline=None)
    try:
        table = list(csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=mark != "\t"))
    except csv.Error:
        raise Invalid("rows", "A quotation mark opens a cell, and none ends it.") from None
    edge = 1 if first.startswith("|") else 0  # of a Markdown table
    rows = {
        number: [cell.strip() for cell in cells[edge:]]
        for number, cells in enumerate(table, 1)
        if "".join(cells).strip(" -:")
    }
    top = next(iter(rows.values()), [])
    columns = [_HEADINGS.get(key_of(cell), f"{cell}:") for cell in top]
    if "name" in columns and {"hit_dice", "hit_points", _EITHER}.intersection(columns):
        del rows[min(rows)]
    else:
        columns = list(_UNHEADED)
    if not 0 < len(rows) <= MOST_CREATURES:
        raise Invalid("rows", f"Paste from 1 to {MOST_CREATURES:,} creatures.")
    return {number: _fields(columns, cells, mark) for number, cells in rows.items()}


def _fields(columns: list[str], cells: list[str], mark: str) -> dict[str, str]:
    fields = {name: cell for name, cell in zip(columns, cells, strict=False) if cell}
    notes = [fields.pop("gm_note", ""), *cells[len(columns) :]]
    notes = [(", " if mark == "," else "; ").join(filter(None, notes))]
    notes += [f"{name} {fields.pop(name)}" for name in list(fields) if name.endswith(":")]
    if either := fields.pop(_EITHER, ""):
        fields["hit_dice" if "d" in either.lower() else "hit_points"] = either
    if fields.keys() >= {"hit_dice", "hit_points"}:  # a stat block often has both
        notes.append(f"Hit points: {fields.pop('hit_points')}")
    return fields | {"gm_note": "\n".join(filter(None, notes))}
