"""What an alliance's list of perks means for one of its members."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Self

from alliances.rules.perk_kinds import PerkKind
from alliances.rules.perks import ONE_OF, Perk
from campaign.rules.phrases import Phrase, Step
from campaign.rules.points import Hundredths
from characters.rules.foes import FoeGroup, FoeOutcome
from characters.rules.kinds import Kind
from characters.rules.perks import Multiplier, Penalty, Perks, RankPerks

ANY_FOE = Phrase("perk.any_foe", "the alliance's rate for any foe")
INCLUDED_KIND = Phrase("perk.included_kind", "the foes included {kind}")
INCLUDED_ALLIANCE = Phrase("perk.included_alliance", "the foes included {alliance:community}")
DESTROYED = Phrase("perk.destroyed", "destroyed, not captured")
TALKED_PAST = Phrase("perk.talked_past", "the alliance honours talking past foes like beating them")
ANY_ITEM = Phrase("perk.any_item", "the alliance's rate for any item")
TAGGED = Phrase("perk.tagged", "the item is tagged {tag}")
LOOT_KEPT = Phrase(
    "perk.loot_kept", "{count:item|items} of loot kept and not destroyed × {each:points}"
)


@dataclass(frozen=True)
class AlliancePerks(Perks):
    """Perks never stack: of those that apply, the highest counts. With none, nothing changes."""

    perks: tuple[Perk, ...] = ()

    @classmethod
    def of(cls, stored: Iterable[Mapping[str, Any]]) -> Self:
        return cls(tuple(map(Perk.of, stored)))

    def has(self, *kinds: PerkKind) -> bool:
        return any(perk.kind in kinds for perk in self.perks)

    def amount(self, kind: PerkKind) -> Hundredths | None:
        """The amount of a kind of perk that has no conditions, or None without that perk."""
        return max((perk.amount for perk in self._all(kind)), default=None)

    def beating(self, group: FoeGroup, foes: Sequence[FoeGroup]) -> Multiplier | None:
        earned = [
            Multiplier(perk.factor, _because_of(perk, foes))
            for perk in self._all(PerkKind.BEATING)
            if perk.applies_to(foes)
        ]
        if group.outcome == FoeOutcome.DESTROYED:
            earned += [
                Multiplier(perk.factor, DESTROYED())
                for perk in self._all(PerkKind.DESTROYING)
                if perk.applies_to([group])
            ]
        return max(earned, key=attrgetter("factor"), default=None)

    def minds_talking(self) -> bool:
        return self.has(PerkKind.TALKING_PAYS, PerkKind.TALKING_COSTS)

    def talking_pays(self) -> Step | None:
        return TALKED_PAST() if self.has(PerkKind.TALKING_PAYS) else None

    def talking_costs(self, foes: Sequence[FoeGroup]) -> Penalty | None:
        costs = [
            Penalty(perk.amount, _because_of(perk, foes))
            for perk in self._all(PerkKind.TALKING_COSTS)
            if perk.amount and perk.applies_to(foes)
        ]
        return max(costs, key=attrgetter("points"), default=None)

    def needs_kinds(self, foes: Sequence[FoeGroup], *, fought: bool) -> bool:
        # A blank cannot matter to a perk that another group has already earned.
        whole_encounter = self._all(PerkKind.BEATING if fought else PerkKind.TALKING_COSTS)
        undecided = [
            (perk, group) for group in foes for perk in whole_encounter if not perk.applies_to(foes)
        ] + [
            (perk, group)
            for group in foes
            for perk in self._all(PerkKind.DESTROYING)
            if group.outcome == FoeOutcome.DESTROYED and not perk.applies_to([group])
        ]
        return any(perk.foe_kinds and group.kind == Kind.OTHER for perk, group in undecided)

    def at_rank(self, rank: int) -> RankPerks:
        return RankPerks(
            charisma_with_machines=rank * self._whole(PerkKind.MACHINE_CHARISMA),
            figure_out_bonus=rank * self._whole(PerkKind.FIGURE_OUT),
            figure_out_medical_bonus=rank * self._whole(PerkKind.FIGURE_OUT_MEDICAL),
            patients_per_day=rank if self.has(PerkKind.TREATMENT) else 0,
        )

    def turning_in(self, tags: Collection[str]) -> Multiplier | None:
        """The one multiplier for an item with these tags, in whatever letter case."""
        folded = {tag.casefold() for tag in tags}
        earned = [
            Multiplier(perk.factor, TAGGED(tag=perk.tag) if perk.tag else ANY_ITEM())
            for perk in self._all(PerkKind.TURNING_IN)
            if not perk.tag or perk.tag.casefold() in folded
        ]
        return max(earned, key=attrgetter("factor"), default=None)

    def junk_value(self) -> Hundredths | None:
        """What an item with no value (or 0) is worth, to an alliance that takes anything."""
        return self.amount(PerkKind.TAKES_ANYTHING)

    def keeping_loot(self, count: int) -> Penalty | None:
        """What is lost for so many items of loot, kept and not destroyed."""
        each = self.amount(PerkKind.KEEPING_LOOT)
        return Penalty(each * count, LOOT_KEPT(count=count, each=each)) if each else None

    def lending_cap(self) -> int | None:
        """The highest Tech Level that the alliance lends, if it has a cap of its own."""
        return self._whole(PerkKind.LENDING_CAP) or None

    def facility_cap(self) -> int:
        """The most that a base's facility adds to figuring out an artifact."""
        return self._whole(PerkKind.FACILITY)

    def _all(self, kind: PerkKind) -> list[Perk]:
        return [perk for perk in self.perks if perk.kind is kind]

    def _whole(self, kind: PerkKind) -> int:
        return (self.amount(kind) or 0) // 100


def _because_of(perk: Perk, foes: Sequence[FoeGroup]) -> Step:
    group = perk.first_named(foes)
    if group is None:
        return ANY_FOE()
    if group.kind in perk.foe_kinds:
        return INCLUDED_KIND(kind=ONE_OF[group.kind])
    return INCLUDED_ALLIANCE(alliance=group.alliance)
