"""Input is described once, as a Shape, and validated the same way for forms and the API."""

from campaign.core.inputs.choices import Choice, Many, Ref
from campaign.core.inputs.fields import Count, Day, Die, Flag, Name, Note, Numeral, Points
from campaign.core.inputs.shapes import Nested, Rows, Shape, ask, dump, fingerprint, parse

__all__ = [
    "Choice",
    "Count",
    "Day",
    "Die",
    "Flag",
    "Many",
    "Name",
    "Nested",
    "Note",
    "Numeral",
    "Points",
    "Ref",
    "Rows",
    "Shape",
    "ask",
    "dump",
    "fingerprint",
    "parse",
]
