"""The encounters and missions that a GM prepares."""

from collections.abc import Sequence
from typing import Any

from campaign.core.inputs import Flag, Points, ask, dump
from campaign.core.viewer import Viewer
from campaign.rules.points import Hundredths, plain, pretty
from campaign.table.inputs.preparations import Preparation, preparable
from characters.events.awards import Award
from characters.events.encounters import Combat
from characters.events.foes import FoeRows, Opponent
from characters.rules.deeds import AwardType


@preparable
class PreparedEncounter(Preparation):
    """Foes who wait to be met. Their dice are rolled when they are."""

    noun = "encounter"
    becomes = Combat
    buttons = {"combat": "It happened", "negotiation": "They talked"}
    template = "characters/deeds/prepared_encounter.html"

    foes: Sequence[Opponent] = ask(FoeRows, of=Opponent, style={"rows": 1})

    def filled_in(self) -> dict[str, Any]:
        return {"summary": self.name, "foes": dump(self)["foes"]}

    def outline(self, viewer: Viewer) -> str:
        return "; ".join(map(_in_words, self.foes))


def _in_words(foe: Opponent) -> str:
    each = foe.hit_points
    hit_points = ", ".join(map(str, each)) if isinstance(each, tuple) else each
    return f"{foe.count:,} × {foe.name or 'foe'} ({hit_points} HP)"


@preparable
class PreparedMission(Preparation):
    """A mission that waits to be offered. Once the party is hired, the players see it."""

    noun = "mission"
    becomes = Award
    buttons = {"mission": "It happened"}

    points: Hundredths = ask(Points, label="Points each", hint="Usually 30 to 60.")
    hidden: bool = ask(Flag, default=False, label="Keep it from the players until it is paid")

    def filled_in(self) -> dict[str, Any]:
        promised = {"reason": self.name, "points": plain(self.points), "hidden": self.hidden}
        return {"type": AwardType.MISSION.value, **promised}

    def outline(self, viewer: Viewer) -> str:
        return f"{pretty(self.points)} promised{', kept back' if self.hidden else ''}"
