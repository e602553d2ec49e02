"""The kinds of perk from which every alliance is built."""

from enum import StrEnum
from typing import NamedTuple


class PerkKind(StrEnum):
    BEATING = "beating"
    DESTROYING = "destroying"
    TALKING_PAYS = "talking_pays"
    TALKING_COSTS = "talking_costs"
    TURNING_IN = "turning_in"
    TAKES_ANYTHING = "takes_anything"
    KEEPING_LOOT = "keeping_loot"
    LENDING_CAP = "lending_cap"
    RECRUITING = "recruiting"
    TREATMENT = "treatment"
    RADIATION_CHECK = "radiation_check"
    MUTATION = "mutation"
    DEFECT = "defect"
    MACHINE_CHARISMA = "machine_charisma"
    FIGURE_OUT = "figure_out"
    FIGURE_OUT_MEDICAL = "figure_out_medical"
    FACILITY = "facility"


class Span(NamedTuple):
    """What the number in a perk may be."""

    least: int
    most: int
    whole: bool = False


FACTOR = Span(0, 100)
POINTS = Span(0, 1_000_000)
BONUS = Span(1, 100, whole=True)
TECH_LEVEL = Span(1, 7, whole=True)
FOES = ("foe_kinds", "foe_alliances")


class Pattern(NamedTuple):
    """How a kind of perk is offered, what it takes, and how it is said."""

    label: str
    amount: Span | None
    words: str
    about: tuple[str, ...] = ()


PATTERNS = {
    PerkKind.BEATING: Pattern("Beating foes: times", FACTOR, "× {n} for beating {foes}.", FOES),
    PerkKind.DESTROYING: Pattern(
        "Destroying a foe: times", FACTOR, "× {n} for destroying {foe}.", FOES
    ),
    PerkKind.TALKING_PAYS: Pattern(
        "Negotiating pays like a combat",
        None,
        "A successful negotiation pays as if every foe had been beaten.",
    ),
    PerkKind.TALKING_COSTS: Pattern(
        "Negotiating: points lost", POINTS, "−{n} for negotiating with {foes}.", FOES
    ),
    PerkKind.TURNING_IN: Pattern(
        "Turning in: times", FACTOR, "× {n} for turning in {item}.", ("tag",)
    ),
    PerkKind.TAKES_ANYTHING: Pattern(
        "Takes anything: points for junk",
        POINTS,
        "Anything is taken at full value, even if broken, unpowered, unknown or without "
        "ammunition. An item with no value is worth {n}.",
    ),
    PerkKind.KEEPING_LOOT: Pattern(
        "Keeping loot: points lost", POINTS, "−{n} for each item of loot kept and not destroyed."
    ),
    PerkKind.LENDING_CAP: Pattern(
        "Lending: highest Tech Level", TECH_LEVEL, "Nothing above Tech Level {roman} is lent."
    ),
    PerkKind.RECRUITING: Pattern(
        "Recruiting: points per rank", POINTS, "{n} × the recruit's rank for recruiting."
    ),
    PerkKind.TREATMENT: Pattern(
        "Treatment: points per hit point",
        POINTS,
        "+{n} for each hit point that a patient recovers, with one patient a day per rank.",
    ),
    PerkKind.RADIATION_CHECK: Pattern(
        "Radiation check: points", POINTS, "+{n} for each radiation check."
    ),
    PerkKind.MUTATION: Pattern(
        "Mutation: points", POINTS, "+{n} for each mutation that is no defect."
    ),
    PerkKind.DEFECT: Pattern("Defect: points lost", POINTS, "−{n} for each defect."),
    PerkKind.MACHINE_CHARISMA: Pattern(
        "Charisma with machines: per rank",
        BONUS,
        "Charisma + {n} × rank with borgs, think tanks and cybernetic installations.",
    ),
    PerkKind.FIGURE_OUT: Pattern(
        "Figuring out: bonus per rank", BONUS, "+{n} per rank to figure out any artifact."
    ),
    PerkKind.FIGURE_OUT_MEDICAL: Pattern(
        "Figuring out medicine: bonus per rank",
        BONUS,
        "+{n} per rank to figure out a medical artifact.",
    ),
    PerkKind.FACILITY: Pattern(
        "Facilities: highest bonus",
        BONUS,
        "Up to +{n} to figure out an artifact at one of their facilities.",
    ),
}
