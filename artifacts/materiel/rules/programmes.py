"""Programmes: what one holds, which brains run it, and installing it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum

from artifacts.materiel.rules.rolling import Roller
from artifacts.materiel.rules.supplies import Supply
from artifacts.materiel.rules.tables import ROLL_TWICE
from campaign.rules.refusals import Refusal
from characters.rules.kinds import Kind


class Brain(StrEnum):
    """An artifact has each brain whose value is one of its tags."""

    ORGANIC = "organic-brain"
    AI = "ai"
    ROBOT = "robot"
    SHIP = "spacecraft"
    VOCATION = "vocation-computer"


_RUNS_ON: dict[str, tuple[str, set[Brain]]] = {
    "autonomous": ("an AI", {Brain.AI}),
    "biologic": ("an organic brain", {Brain.ORGANIC}),
    "poly": ("any brain", set(Brain)),
    "repo": ("an inorganic brain", set(Brain) - {Brain.ORGANIC}),
    "robotic": ("a robot", {Brain.ROBOT}),
    "spacecraft": ("a ship's computer", {Brain.SHIP}),
    "vocation": ("a vocation computer", {Brain.VOCATION}),
}


@dataclass(frozen=True, kw_only=True)
class Programme(Supply):
    type: str
    format: str
    contents: tuple[str, ...] = ()
    operations: tuple[str, ...] = ()  # which only a ship's computer runs, even from a repo

    @property
    def runs_on(self) -> str:
        return _RUNS_ON[self.type][0]


def brains_of_character(kind: Kind) -> set[Brain]:
    return {{Kind.ROBOT: Brain.ROBOT, Kind.ANDROID: Brain.AI}.get(kind, Brain.ORGANIC)}


def brains_of_artifact(tags: Collection[str]) -> set[Brain]:
    return {brain for brain in Brain if brain in tags}


def install(programme: Programme, brains: set[Brain], installed: Iterable[str]) -> list[str]:
    """What the programme adds to a brain."""
    if not brains & _RUNS_ON[programme.type][1]:
        raise Refusal("wrong_brain", f"It runs only on {programme.runs_on}.")
    runnable = programme.contents + (programme.operations if Brain.SHIP in brains else ())
    if not runnable:
        raise Refusal("wrong_brain", "All that it holds runs only on a ship's computer.")
    known = set(installed)
    if new := [each for each in runnable if each not in known]:
        return new
    raise Refusal("already_installed", "All that it holds is installed there already.")


def roll_programme(roller: Roller, type: str | None = None) -> Programme:
    type = type or roller.on("programme-type")
    contents: list[str] = []
    operations: list[str] = []
    for _ in range(roller.total("Programmes in the repo", 1, 4) if type == "repo" else 1):
        held = type
        if type == "poly":
            held = roller.on("programme-type", past=("poly", "repo", "spacecraft"))
        elif type == "repo":
            held = roller.on("programme-type", past=("poly", "repo"))
        if held == "spacecraft":
            operations += _roll_operations(roller)
        else:
            contents.append(_roll_content(roller, held))
    return Programme(
        type=type,
        format=roller.on("programme-format"),
        contents=tuple(dict.fromkeys(contents)),
        operations=tuple(dict.fromkeys(operations)),
        endless=type == "repo",
    )


def _roll_content(roller: Roller, type: str) -> str:
    if type == "vocation":
        vocation = roller.on("vocation")
        degrees = roller.total("Degrees eased, 1d6-1", 1, 6) - 1
        named = f" “{maneuver}”" if (maneuver := roller.maneuver()) else ""
        return f"{vocation} maneuver{named} eased by {degrees}"
    kinds = ("a subject", "a vocation")
    if type == "autonomous" or roller.pick("What it holds", kinds, ask=True) == 0:
        return roller.on("subject")
    return f"{roller.on('vocation')} vocation"


def _roll_operations(roller: Roller) -> list[str]:
    operations, due = [], 1
    while due:
        operation = roller.on("operation")
        if operation == ROLL_TWICE:
            due += 1
        else:
            operations.append(operation)
            due -= 1
    return operations
