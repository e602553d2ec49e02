"""What a player may fill in of a kind of event."""

import copy
import dataclasses
from functools import cache
from typing import Any

from campaign.core.inputs import Note, Shape, ask
from campaign.core.inputs.shapes import values_of
from campaign.core.journal.commands import Command, Deed
from campaign.core.journal.registry import kinds


class Declining(Shape):
    reason: str = ask(Note, default="", hint="Optional. The player reads it.")


class Noted(Shape):
    note: str = ask(Note, default="", label="A word to the GM")


@cache
def asking_for(name: str) -> type[Shape]:
    """A kind's own fields, less those that are the GM's to set, and a note."""
    kind = kinds[name]
    withheld = {*Deed.__dataclass_fields__, *kind.gm_fields}
    fields = [each for each in dataclasses.fields(kind) if each.name not in withheld]
    fields += dataclasses.fields(Noted)
    members: dict[str, Any] = {each.name: copy.copy(each) for each in fields}
    members["__annotations__"] = {each.name: each.type for each in fields}
    members["__doc__"] = f"{kind.label}, as a player asks for it."
    return type(f"{kind.__name__}Request", (Shape,), members)


def command_and_note(kind: type[Command], typed: Shape) -> tuple[Command, str]:
    values = values_of(typed)
    note = values.pop("note")
    return kind(**values), note
