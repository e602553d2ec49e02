"""An edit that began from an older copy."""

from campaign.core.inputs import fingerprint
from campaign.core.inputs.errors import Errors
from campaign.core.inputs.forms import Form
from campaign.rules.refusals import Refusal


class Conflict(Refusal):
    def __init__(self, theirs: Form, yours: Form) -> None:
        super().__init__(
            "conflict",
            "Someone changed this while you were editing it, so nothing was saved. "
            "Send it again to replace their version with yours.",
        )
        self.version = fingerprint(theirs.data)
        self.errors: Errors = {"": [self.detail]} | {
            field.name: [f"It is now: {field.in_words or 'empty'}"]
            for field, mine in zip(theirs.leaves(), yours.leaves(), strict=True)
            if field.in_words != mine.in_words
        }
