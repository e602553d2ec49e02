"""A perk is a row of data: one of a few kinds, an amount, and perhaps whom or what it is about."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple, Self

from campaign.rules.numerals import roman
from campaign.rules.phrases import listed
from campaign.rules.points import Hundredths, hundredths, parse_points, plain, pretty
from campaign.rules.refusals import Invalid
from characters.rules.foes import FoeGroup
from characters.rules.kinds import Kind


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


class Amount(NamedTuple):
    """What the number in a perk may be."""

    least: int
    most: int
    whole: bool = False


FACTOR = Amount(0, 100)
POINTS = Amount(0, 1_000_000)
BONUS = Amount(1, 100, whole=True)
TECH_LEVEL = Amount(1, 7, whole=True)
FOES = ("foe_kinds", "foe_alliances")


class Pattern(NamedTuple):
    """How a kind of perk is offered, what it takes, and how it is said."""

    label: str
    amount: Amount | None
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

ONE_OF = {
    Kind.PURE_STRAIN_HUMAN: "a pure strain human",
    Kind.HUMANOID: "a humanoid",
    Kind.MUTATED_ANIMAL: "a mutated animal",
    Kind.MUTATED_PLANT: "a mutated plant",
    Kind.ANDROID: "an android",
    Kind.ROBOT: "a robot",
    Kind.OTHER: "a foe of no listed kind",
}


@dataclass(frozen=True)
class Perk:
    """A perk that names no foes is about every foe, and one with no tag about every item."""

    kind: PerkKind
    amount: Hundredths = 0
    foe_kinds: tuple[Kind, ...] = ()
    foe_alliances: tuple[str, ...] = ()
    tag: str = ""

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        return cls(
            PerkKind(stored["kind"]),
            parse_points(str(stored.get("amount", 0))),
            tuple(map(Kind, stored.get("foe_kinds", ()))),
            tuple(stored.get("foe_alliances", ())),
            stored.get("tag", ""),
        )

    def stored(self) -> dict[str, Any]:
        return {
            "kind": self.kind.value,
            "amount": plain(self.amount),
            "foe_kinds": [kind.value for kind in self.foe_kinds],
            "foe_alliances": list(self.foe_alliances),
            "tag": self.tag,
        }

    @property
    def factor(self) -> Fraction:
        return Fraction(self.amount, 100)

    @property
    def names_foes(self) -> bool:
        return bool(self.foe_kinds or self.foe_alliances)

    def first_named(self, foes: Sequence[FoeGroup]) -> FoeGroup | None:
        """The first group that is of one of this perk's kinds or alliances."""
        named = (g for g in foes if g.kind in self.foe_kinds or g.alliance in self.foe_alliances)
        return next(named, None)

    def applies_to(self, foes: Sequence[FoeGroup]) -> bool:
        return not self.names_foes or self.first_named(foes) is not None

    def without(self, unknown: Collection[str]) -> Self | None:
        """The perk for someone who has not heard of these alliances; None if nothing is left."""
        known = tuple(each for each in self.foe_alliances if each not in unknown)
        perk = replace(self, foe_alliances=known)
        return perk if perk.names_foes == self.names_foes else None

    def in_words(self, name: Callable[[str], str]) -> str:
        """A plain sentence. `name` names an alliance."""
        who = [ONE_OF[kind] for kind in self.foe_kinds]
        if self.foe_alliances:
            who.append(f"a member of {listed(list(map(name, self.foe_alliances)), 'or')}")
        return PATTERNS[self.kind].words.format(
            n=pretty(self.amount),
            roman=roman(int(self.factor)),
            foe=listed(who, "or") or "any foe",
            foes=f"foes that include {listed(who, 'or')}" if who else "any foe",
            item=f"an item tagged {self.tag}" if self.tag else "any item",
        )


def check_perk(perk: Perk) -> None:
    """Refuse a field that this kind of perk would silently ignore, or an amount out of range."""
    pattern = PATTERNS[perk.kind]
    takes = (*pattern.about, "amount") if pattern.amount else pattern.about
    for field in ("amount", *FOES, "tag"):
        if getattr(perk, field) and field not in takes:
            raise Invalid(field, f"“{pattern.label}” does not use this. Leave it empty.")
    if pattern.amount:
        least, most, whole = pattern.amount
        if not hundredths(least) <= perk.amount <= hundredths(most) or (
            whole and perk.amount % 100
        ):
            number = "a whole number" if whole else "a number"
            raise Invalid("amount", f"“{pattern.label}” takes {number} from {least} to {most:,}.")
