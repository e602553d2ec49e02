"""How an alliance's terms and a ladder of NPCs are typed in."""

from collections.abc import Sequence

from alliances.rules.perk_kinds import PATTERNS, PerkKind
from alliances.rules.perks import Perk, check_perk
from alliances.rules.terms import Terms
from campaign.core.inputs import (
    Choice,
    Count,
    Flag,
    Many,
    Name,
    Nested,
    Note,
    Numeral,
    Points,
    Rows,
    Shape,
    ask,
)
from campaign.core.inputs.refs import AllianceRef
from campaign.core.inputs.shapes import serializer_for, values_of
from campaign.models import Community
from campaign.rules.points import Hundredths
from campaign.rules.refusals import Invalid
from characters.rules.kinds import Kind

MOST_PERKS = 50
MOST_RUNGS = 100


class PerkFields(Shape):
    kind: str = ask(Choice, of={kind.value: each.label for kind, each in PATTERNS.items()})
    amount: Hundredths | None = ask(Points, default=None)
    foe_kinds: Sequence[Kind] = ask(Many, of=Choice(of=Kind), default=(), label="Foes of a kind")
    foe_alliances: Sequence[Community] = ask(
        Many, of=AllianceRef, default=(), label="Or members of an alliance"
    )
    tag: str = ask(Name, default="", label="Items with a tag", style={"placeholder": "Any item"})
    remove: bool = ask(Flag, default=False, label="Remove this perk")

    def __post_init__(self) -> None:
        if self.remove:
            return
        if self.amount is None and PATTERNS[PerkKind(self.kind)].amount:
            raise Invalid("amount", "This kind of perk needs a number.")
        check_perk(self.perk())

    def perk(self) -> Perk:
        alliances = tuple(each.id for each in self.foe_alliances)
        return Perk(
            PerkKind(self.kind), self.amount or 0, tuple(self.foe_kinds), alliances, self.tag
        )


class Chances(Shape):
    """A character of each kind is accepted on a d100 at or under this."""

    pure_strain_human: int = ask(Count, default=0, max_value=100)
    humanoid: int = ask(Count, default=0, max_value=100)
    mutated_animal: int = ask(Count, default=0, max_value=100)
    mutated_plant: int = ask(Count, default=0, max_value=100)
    android: int = ask(Count, default=0, max_value=100)
    robot: int = ask(Count, default=0, max_value=100)
    other: int = ask(Count, default=0, max_value=100)


class TermsFields(Shape):
    perks: Sequence[PerkFields] = ask(
        Rows, of=PerkFields, most=MOST_PERKS, default=(), style={"rows": 1}
    )
    chances: Chances = ask(Nested, of=Chances, default=Chances())
    closed_to_players: bool = ask(Flag, default=False, label="Takes no player characters")

    def terms(self) -> Terms:
        perks = tuple(row.perk() for row in self.perks if not row.remove)
        chances = {kind: getattr(self.chances, kind) for kind in Kind}
        return Terms(perks, chances, self.closed_to_players)


class NewAlliance(TermsFields):
    name: str = ask(Name)
    description: str = ask(Note, default="", hint="The players read this.")
    hidden: bool = ask(Flag, default=False, label="Hidden until the party learns of it")


class Rung(Shape):
    """The stat block of an NPC of one rank."""

    rank: int = ask(Numeral, min_value=1)
    morale: int | None = ask(Count, default=None)
    armor_class: int | None = ask(Count, default=None, min_value=-100, label="AC")
    level: int | None = ask(Count, default=None)
    damage: str = ask(Name, default="", style={"widget": "short"})
    strength: int | None = ask(Count, default=None, label="Str")
    mental: int | None = ask(Count, default=None)
    gear: str = ask(Name, default="")
    mutations: str = ask(Name, default="")

    def stats(self) -> list[str]:
        """Those that are filled in, each with its label."""
        fields = serializer_for(Rung)().fields
        given = {name: value for name, value in values_of(self).items() if value not in (None, "")}
        return [f"{fields[name].label} {value}" for name, value in given.items() if name != "rank"]


class LadderFields(Shape):
    rungs: Sequence[Rung] = ask(
        Rows,
        of=Rung,
        most=MOST_RUNGS,
        default=(),
        label="A stat block per rank",
        hint="The highest stands for every rank above it too. Empty a row to remove it.",
    )

    def __post_init__(self) -> None:
        ranks = [rung.rank for rung in self.rungs]
        for place, rank in enumerate(ranks):
            if rank in ranks[:place]:
                raise Invalid(f"rungs.{place}.rank", f"Rank {rank} already has a row.")
