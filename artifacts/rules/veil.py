"""What is said of an unknown artifact is stored whole, and told once it is identified."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypedDict

from campaign.rules.phrases import Phrase, Step, say
from campaign.rules.refusals import Refusal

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


@contextmanager
def veiled_refusals(*, identified: bool) -> Iterator[None]:
    """Why the rules refuse an unknown artifact would tell what it is, so only the GM reads that."""
    try:
        yield
    except Refusal as refusal:
        if identified:
            raise
        why = refusal.told(secrets=True)
        raise Refusal(refusal.code, "The GM must look at it first.", gm_detail=why) from None
