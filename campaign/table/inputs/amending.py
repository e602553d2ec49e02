from campaign.core.inputs import Note, Shape, ask
from campaign.core.journal.commands import ask_todays_rules


class Amending(Shape):
    """What an amendment takes besides its kind's own fields, some of which have a `reason`."""

    amend_reason: str = ask(
        Note,
        default="",
        label="Why it is amended",
        hint="The players read this.",
        style={"widget": "text"},
    )
    todays_rules: bool = ask_todays_rules()
