"""The grid that moves a paper campaign in."""

from collections.abc import Sequence

from campaign.core.inputs import Choice, Count, Day, Flag, Name, Numeral, Points, Rows, Shape, ask
from campaign.core.inputs.refs import AllianceRef, CommunityRef, PlayerRef
from campaign.core.inputs.shapes import values_of
from campaign.models import Community, Seat
from campaign.rules.limits import CHARACTERS_PER_EVENT
from campaign.rules.points import Hundredths
from campaign.rules.refusals import Invalid
from characters.rules.kinds import Kind

STANDING = ("community", "rank", "points")


class Dealings(Shape):
    sworn: bool = ask(Flag, default=False, label="Already sworn: once a member of an alliance")
    last_attempt_at: Community | None = ask(
        AllianceRef, default=None, label="Last tried to join", style={"blank": "None"}
    )
    last_attempt_day: int | None = ask(Day, default=None, label="On day")

    def __post_init__(self) -> None:
        if self.last_attempt_at and not self.last_attempt_day:
            raise Invalid("last_attempt_day", "Give the day of that attempt.")
        if self.last_attempt_day and not self.last_attempt_at:
            raise Invalid("last_attempt_at", "Say which alliance they tried on that day.")


class PaperRow(Dealings):
    """A character and their own community; or, with no name, another standing of the one above."""

    name: str = ask(Name, default="")
    kind: Kind | None = ask(Choice, of=Kind, default=None)
    charisma: int | None = ask(Count, default=None, max_value=1_000, style={"placeholder": "10"})
    community: Community | None = ask(CommunityRef, default=None, style={"blank": "None"})
    rank: int | None = ask(Numeral, default=None, style={"placeholder": "1"})
    points: Hundredths | None = ask(Points, default=None, style={"placeholder": "0"})
    player: Seat | None = ask(PlayerRef, default=None, style={"blank": "Nobody yet"})
    secret: bool = ask(Flag, default=False, label="A secret member")
    cover: Community | None = ask(CommunityRef, default=None, style={"blank": "None"})

    def __post_init__(self) -> None:
        super().__post_init__()
        filled = {name for name, value in values_of(self).items() if value}
        if self.name and not self.kind:
            raise Invalid("kind", "Choose this character's kind.")
        if not self.name and filled.difference(STANDING):
            raise Invalid(
                "name", "Name this character. A row with no name takes only another standing."
            )
        if not self.community and (not self.name or self.points or (self.rank or 0) > 1):
            raise Invalid("community", "Say which community this standing is with.")


class PaperCampaign(Shape):
    day: int | None = ask(
        Day, default=None, label="Start day", hint="The day that the paper campaign has reached."
    )
    rows: Sequence[PaperRow] = ask(
        Rows, of=PaperRow, most=CHARACTERS_PER_EVENT, label="Characters", style={"rows": 4}
    )

    def __post_init__(self) -> None:
        if not self.rows[0].name:
            raise Invalid("rows.0.name", "The first row must name a character.")
        communities: list[Community | None] = []
        for place, row in enumerate(self.rows):
            communities = [] if row.name else communities
            if row.community in communities:
                raise Invalid(
                    f"rows.{place}.community",
                    f"The character above already has a row for {row.community}.",
                )
            communities.append(row.community)
