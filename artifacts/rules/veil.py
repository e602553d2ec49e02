"""What is said of an unknown artifact is stored whole, and told once it is identified."""

from collections.abc import Sequence
from typing import TypedDict

from campaign.rules.phrases import Phrase, Step, say

VEILED = Phrase("artifact.veiled", "{veil:veil}")


class Veil(TypedDict):
    item: str
    told: list[Step]
    meanwhile: Step


def veiled(item: str, told: Sequence[Step], *, meanwhile: Step) -> Step:
    """Many steps become one, since even their number would hint at what the item is."""
    return VEILED(veil=Veil(item=item, told=list(told), meanwhile=meanwhile))


def lift(veil: Veil, *, known: bool) -> str:
    """The words for a viewer who does or does not know what the item is."""
    return "; ".join(map(say, veil["told"])) if known else say(veil["meanwhile"])
