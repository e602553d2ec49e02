"""A perk is a row of data: one of a few kinds, an amount, and perhaps whom or what it is about."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Self

from alliances.rules.perk_kinds import FOES, PATTERNS, PerkKind
from campaign.rules.numerals import roman
from campaign.rules.phrases import listed
from campaign.rules.points import Hundredths, hundredths, parse_points, plain, pretty
from campaign.rules.refusals import Invalid
from characters.rules.foes import FoeGroup
from characters.rules.kinds import Kind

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
