from campaign.core.inputs import Flag, Name, Shape, ask


class Seen(Shape):
    """News that has been shown to its reader."""

    cursor: str = ask(Name, hint="The one that came with the news.")
    read: bool = ask(Flag, default=False, hint="Clear it now, and not at the next visit.")
