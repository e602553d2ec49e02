"""What you confirm is what you saw: a confirmation carries the seal of what it showed."""

from collections.abc import Callable

from campaign.core.inputs import fingerprint
from campaign.rules.refusals import Refusal

CHANGED = "This has changed since you opened the page, so nothing was done."


class Outdated(Refusal):
    def __init__(self, words: str = CHANGED) -> None:
        super().__init__("outdated", f"{words} Look at it again, and send it if it is right.")


def seal(shown: object) -> str:
    """Of plain data. It reaches the viewer, so that must hold nothing which they may not see."""
    return "" if shown is None else fingerprint(shown)


def must_be_as_seen(seen: str | None, shown: Callable[[], object], words: str = CHANGED) -> None:
    """Under the lock. With no seal, nothing was shown, so nothing is checked."""
    if seen and seen != seal(shown()):
        raise Outdated(words)
