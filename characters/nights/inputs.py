"""How a game night, and an account of one, are typed in."""

import datetime
from collections.abc import Sequence

from rest_framework import serializers

from campaign.core.inputs import Many, Note, Shape, ask
from campaign.core.inputs.refs import AdventureRef
from campaign.models import Adventure
from characters.inputs import CharacterRef
from characters.models import Character

MARKDOWN = "Markdown: *italic*, **bold**, # headings, - lists. Names link to their pages."


class Date(serializers.DateField):
    widget = "date"
    default_error_messages = {"invalid": "Type a date such as 2031-04-26."}


class NightFields(Shape):
    date: datetime.date | None = ask(Date, default=None, hint="The real one. If empty, today.")
    present: Sequence[Character] = ask(
        Many, of=CharacterRef, default=(), label="Who came", style={"tick_all": True}
    )
    story: str = ask(Note, default="", hint=MARKDOWN, style={"rows": 14})


class NewNight(NightFields):
    adventure: Adventure = ask(AdventureRef, style={"widget": "hidden"})


class Tonight(Shape):
    """The browser gives the date, since the table's evening may be the server's tomorrow."""

    date: datetime.date | None = ask(Date, default=None)
    present: Sequence[Character] = ask(
        Many,
        of=CharacterRef,
        default=(),
        label="Who is here tonight",
        style={"tick_all": True, "saved_at_once": True},
    )


class AccountFields(Shape):
    text: str = ask(Note, label="Your account", hint=MARKDOWN, style={"rows": 12})
