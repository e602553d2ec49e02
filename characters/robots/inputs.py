"""How designs, robots and their rolls are typed in."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from campaign.core.inputs import Choice, Count, Die, Many, Name, Nested, Ref, Rows, Shape, ask
from campaign.core.inputs.refs import PlayerRef
from campaign.core.inputs.shapes import values_of
from campaign.core.viewer import Viewer
from campaign.models import Seat
from campaign.rules import limits
from campaign.rules.house_rules import HouseRules
from characters.inputs import CharacterRef
from characters.robots import facts, selectors
from characters.robots.models import Blueprint
from characters.robots.rules.breakdowns import TypedRolls, places
from characters.robots.rules.designs import MOST_FITTINGS, Design
from characters.robots.rules.parts import PARTS
from characters.robots.rules.spares import Stock
from characters.robots.selectors import KnownDesign
from characters.rules.kinds import Kind
from characters.selectors.party import Profile

D100 = partial(Die, sides=100)
LEFT_TO_THE_DICE = {"placeholder": "d100"}
OF_THE_ROBOT = {"follows": "character"}

_UPGRADES = sorted({key for part in PARTS.values() for key in part.upgrades})
Upgrades: Any = type(
    "Upgrades",
    (Shape,),
    {
        "__doc__": "The steps bought, for each copy. A part takes only its own upgrades.",
        "__annotations__": dict.fromkeys(_UPGRADES, int | None),
        **{key: ask(Count, default=None) for key in _UPGRADES},
    },
)


class FittedPart(Shape):
    part: str = ask(Name, hint="A key from `rules/robot-parts/`.")
    count: int = ask(Count, default=1)
    upgrades: Shape = ask(Nested, of=Upgrades, default=Upgrades())

    def as_json(self) -> dict[str, Any]:
        steps = {key: n for key, n in values_of(self.upgrades).items() if n is not None}
        return {"part": self.part, "count": self.count, "upgrades": steps}


class Parts(Shape):
    parts: Sequence[FittedPart] = ask(
        Rows, of=FittedPart, most=MOST_FITTINGS, default=(), style={"rows": 0}
    )

    def design(self) -> Design:
        return Design.of(each.as_json() for each in self.parts)


class DesignQuestion(Parts):
    structure_budget: int = ask(Count, default=HouseRules.robot_structure)
    power_budget: int = ask(Count, default=HouseRules.robot_power)


class RobotDesignFields(Parts):
    name: str = ask(Name)
    player: Seat | None = ask(
        PlayerRef,
        default=None,
        hint="A GM's to choose. A player's design is their own.",
        style={"blank": "Nobody: an NPC", "gm_only": True},
    )


class Upkeep(Shape):
    upkeep: Stock | None = ask(
        Choice, of=Stock, default=None, label="Pay upkeep with", style={"blank": "Nothing: risk it"}
    )


class StandingOrders(Upkeep):
    """What a robot's player decides."""

    order: Sequence[str] = ask(
        Many, of=Name, most=limits.COUNT, hint="The key of every function, first lost to last."
    )


class BlueprintRef(Ref[KnownDesign]):
    noun = "robot design"

    def among(self, viewer: Viewer) -> Mapping[str, KnownDesign]:
        return selectors.designs(viewer)

    def rows(self, viewer: Viewer) -> Mapping[str, Blueprint]:
        return facts.all_blueprints(viewer)

    def offers(self, thing: KnownDesign) -> bool:
        return not thing.appraisal.problems


class RobotRef(CharacterRef):
    """A robot that was built from a design."""

    noun = "robot"

    def among(self, viewer: Viewer) -> Mapping[str, Profile]:
        return {key: sheet.character for key, sheet in selectors.sheets(viewer).items()}


class WreckRef(RobotRef):
    def offers(self, thing: Profile) -> bool:
        return not super().offers(thing)


class RobotCharacterRef(CharacterRef):
    def offers(self, thing: Profile) -> bool:
        return super().offers(thing) and thing.kind == Kind.ROBOT


class System(Name):
    """What is to be repaired. That depends on the robot, so its plan checks this."""

    widget = "select"

    def options(self, viewer: Viewer, chosen: list[str]) -> dict[str, str]:
        listed = {key: key for key in chosen if key}
        for sheet in selectors.sheets(viewer).values():
            listed |= self.of(sheet) if sheet.in_play else {}
        return {key: name.capitalize() for key, name in listed.items()}

    def goes_with(self, viewer: Viewer, key: str, robot: str) -> bool:
        sheet = selectors.sheets(viewer).get(robot)
        return sheet is not None and key in self.of(sheet)

    def of(self, sheet: selectors.Sheet) -> dict[str, str]:
        return {fault.repair.system: fault.repair.name for fault in sheet.faults}


class SystemToRig(System):
    def of(self, sheet: selectors.Sheet) -> dict[str, str]:
        return {each.repair.system: each.repair.name for each in sheet.faults if each.can_be_rigged}


class Place(System):
    def of(self, sheet: selectors.Sheet) -> dict[str, str]:
        return places(sheet.design)


class BreakdownRolls(Shape):
    roll: int | None = ask(D100, default=None, label="What breaks", style=LEFT_TO_THE_DICE)
    power_roll: int | None = ask(
        D100, default=None, label="After 66–95, power to what", style=LEFT_TO_THE_DICE
    )
    percent: int | None = ask(D100, default=None, label="Percent damaged", style=LEFT_TO_THE_DICE)
    where: str | None = ask(
        Place,
        default=None,
        label="Or name what breaks",
        style={"blank": "As rolled", **OF_THE_ROBOT},
    )

    def typed(self, chance: int | None = None) -> TypedRolls:
        return TypedRolls(
            chance=chance,
            roll=self.roll,
            power_roll=self.power_roll,
            where=self.where,
            percent=self.percent,
        )
