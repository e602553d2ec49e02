"""An alliance's terms: what it gives its members, and whom it takes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from alliances.rules.perks import Perk
from campaign.rules.phrases import Phrase, Step
from characters.rules.kinds import Kind

PERK_GONE = Phrase("terms.perk_gone", "No longer: {perk:perk}")
PERK_NEW = Phrase("terms.perk_new", "Now: {perk:perk}")
CHANCE = Phrase("terms.chance", "Chance for {kind}: was {before}%; now {after}%")
CLOSED = Phrase("terms.closed", "It now takes no player characters.")
OPENED = Phrase("terms.opened", "It now takes player characters.")


@dataclass(frozen=True)
class Terms:
    perks: tuple[Perk, ...]
    chances: Mapping[Kind, int]  # of acceptance, on a d100
    closed: bool

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        chances = {Kind(kind): chance for kind, chance in stored["chances"].items()}
        return cls(tuple(map(Perk.of, stored["perks"])), chances, stored["closed"])

    def stored(self) -> dict[str, Any]:
        perks = [perk.stored() for perk in self.perks]
        return {"perks": perks, "chances": dict(self.chances), "closed": self.closed}

    def chance(self, kind: str) -> int:
        return self.chances.get(Kind(kind), 0)

    def without(self, unknown: Collection[str]) -> Self:
        """The terms for someone who has not heard of these alliances."""
        perks = (perk.without(unknown) for perk in self.perks)
        return replace(self, perks=tuple(perk for perk in perks if perk))


def differences(old: Terms, new: Terms) -> list[Step]:
    steps = [PERK_GONE(perk=perk.stored()) for perk in old.perks if perk not in new.perks]
    steps += [PERK_NEW(perk=perk.stored()) for perk in new.perks if perk not in old.perks]
    steps += [
        CHANCE(kind=kind.replace("_", " "), before=old.chance(kind), after=new.chance(kind))
        for kind in Kind
        if old.chance(kind) != new.chance(kind)
    ]
    if old.closed != new.closed:
        steps.append(CLOSED() if new.closed else OPENED())
    return steps
