"""What is typed to roll a cache or to replace a table."""

from collections.abc import Sequence
from typing import Any

from artifacts.inputs import ArtifactRef
from artifacts.materiel.rules.caches import CellsAs, Options
from artifacts.materiel.rules.rolling import MOST_DICE, Roller
from artifacts.models import Artifact
from campaign.core.inputs import Choice, Count, Flag, Many, Name, Note, Shape, ask
from campaign.core.inputs.refs import AdventureRef
from campaign.models import Adventure


class CacheOptions(Shape):
    seed: str = ask(
        Name, default="", hint="The same seed gives the same cache.", style={"placeholder": "Any"}
    )
    power_level: bool = ask(Flag, default=False, label="Roll a power level for ammunition")
    cells_as: CellsAs = ask(Choice, of=CellsAs, default=CellsAs.LOOSE, label="Package cells as")
    spacecraft: bool = ask(Flag, default=False, label="Fuel is for a spacecraft")
    maneuvers: str = ask(
        Name,
        default="",
        label="The maneuver that a vocation programme eases",
        hint="If the cache holds several, name them in order, with commas between.",
    )

    def roller(self, seed: str, **dice: Any) -> Roller:
        return Roller(seed, maneuvers=[each.strip() for each in self.maneuvers.split(",")], **dice)

    @property
    def options(self) -> Options:
        return Options(
            power_level=self.power_level, cells_as=self.cells_as, spacecraft=self.spacecraft
        )


_BESIDE = "Roll the supplies that lie beside this artifact, in place of a cache."
_ALONE = {"blank": "Nothing: a cache on its own"}
_NOWHERE = {"blank": "No adventure"}


class CachePlace(Shape):
    found_with: Artifact | None = ask(ArtifactRef, default=None, hint=_BESIDE, style=_ALONE)
    adventure: Adventure | None = ask(AdventureRef, default=None, label="Found in", style=_NOWHERE)


class CacheQuery(CacheOptions):
    """The cache page's address, but for its dice."""

    found_with: str | None = ask(ArtifactRef, as_id=True, default=None, hint=_BESIDE, style=_ALONE)
    adventure: str | None = ask(
        AdventureRef, as_id=True, default=None, label="Found in", style=_NOWHERE
    )


class CacheDice(CacheOptions):
    """A cache, by its seed or by its rolls."""

    rolls: Sequence[int] = ask(
        Many,
        of=Count(min_value=1),
        most=MOST_DICE,
        default=(),
        hint="One number a die, in order. The seed rolls any more that are needed.",
    )


class TableRows(Shape):
    rows: str = ask(
        Note,
        hint="A row to a line: its rolls, then its result. Cover 1 to 100, each once.",
        style={"rows": 14},
    )
