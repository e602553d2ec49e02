"""How artifacts and catalog entries are typed in."""

from collections.abc import Sequence

from artifacts.inputs.refs import EntryRef
from artifacts.rules.catalog import TAGS, CatalogEntry
from campaign.core.inputs import Count, Flag, Many, Name, Note, Numeral, Points, Shape, ask
from campaign.core.inputs.refs import AdventureRef
from campaign.models import Adventure
from campaign.rules.points import Hundredths
from campaign.rules.refusals import Invalid
from characters.inputs import CharacterRef
from characters.models import Character

MORE = {"more": True}


class FigureFields(Shape):
    name: str = ask(Name)
    appearance: str = ask(
        Name, default="", hint="All that players see of it until it is identified."
    )
    value_points: Hundredths | None = ask(Points, default=None, label="Value in points")
    value_ranks: int | None = ask(
        Count, default=None, min_value=1, max_value=100, label="Or value in ranks"
    )
    price: Hundredths | None = ask(
        Points, default=None, label="Price in domars", hint="Without one it is priceless."
    )
    tech_level: int | None = ask(
        Numeral, default=None, min_value=1, max_value=7, label="Tech Level", hint="I to VII."
    )
    tags: Sequence[str] = ask(
        Many,
        of=Name(max_length=40),
        most=20,
        default=(),
        hint=f"With commas between: {', '.join(TAGS)}, or your own.",
    )
    complexity: int | None = ask(Count, default=None, max_value=100, style=MORE)
    description: str = ask(
        Note, default="", hint="Players read it once it is identified.", style=MORE
    )
    gm_note: str = ask(
        Note, default="", label="GM's note", hint="Players never see it.", style=MORE
    )

    def __post_init__(self) -> None:
        if self.value_points is not None and self.value_ranks is not None:
            raise Invalid("value_ranks", "A value is in points or in ranks. Empty one of the two.")


class EntryFields(FigureFields):
    retired: bool = ask(
        Flag, default=False, label="Retired: no longer offered in forms", style=MORE
    )


class ArtifactFields(FigureFields):
    identified: bool = ask(Flag, default=True)
    functional: bool = ask(Flag, default=True)
    powered: bool = ask(Flag, default=True)
    has_ammunition: bool = ask(Flag, default=True, label="Has its ammunition, or needs none")
    category: str = ask(
        Name,
        default="",
        max_length=40,
        label="Gear category",
        hint="A new one is added in a character's gear budget.",
    )
    caliber: int | None = ask(Numeral, default=None, min_value=1, max_value=100)


class EditedArtifact(ArtifactFields):
    only: int | None = ask(
        Count,
        default=None,
        min_value=1,
        label="Change only so many of the stack",
        style={"placeholder": "All"},
    )
    catalog: CatalogEntry | None = ask(
        EntryRef,
        default=None,
        label="Make it another entry of the catalog",
        hint="Its figures replace those that you leave as they are.",
        style={"blank": "No: it stays what it is", **MORE},
    )


class NewArtifact(ArtifactFields):
    catalog: CatalogEntry | None = ask(
        EntryRef,
        default=None,
        label="From the catalog",
        hint="Its entry fills in whatever you leave empty.",
        style={"blank": "None: name it yourself"},
    )
    name: str = ask(Name, default="")
    quantity: int = ask(Count, default=1, min_value=1)
    holder: Character | None = ask(CharacterRef, default=None, style={"blank": "The party"})
    adventure: Adventure | None = ask(
        AdventureRef, default=None, label="Found in", style={"blank": "No adventure"}
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (self.catalog or self.name):
            raise Invalid("name", "Choose an entry of the catalog, or give it a name.")


class Search(Shape):
    q: str = ask(Name, default="", label="Search")


class AdviceQuery(Shape):
    character: str | None = ask(CharacterRef, as_id=True, default=None)
    quantity: int = ask(Count, default=1, min_value=1, label="How many")
