from typing import Any

from campaign.core.inputs.fields import Note
from campaign.core.inputs.shapes import ask


def ask_gm_note(**style: Any) -> Any:
    return ask(Note, default="", label="GM's notes", hint="Players never see them.", style=style)
