"""How the foes of a combat or a negotiation are typed in, and their hit points rolled."""

import re
from collections.abc import Sequence
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework.exceptions import ValidationError

from campaign.core.inputs import Choice, Count, Name, Rows, Shape, ask
from campaign.core.inputs.refs import CommunityRef
from campaign.core.selectors.places import KnownCommunity
from campaign.models import Community
from campaign.rules.dice import Dice
from campaign.rules.limits import FOE_GROUPS_PER_EVENT, FOES_WITH_OWN_HIT_POINTS
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Invalid
from characters.rules.foes import FoeGroup, FoeOutcome
from characters.rules.hit_points import HitDice, parse_dice
from characters.rules.kinds import Kind

ROLLED = Phrase("foes.rolled", "{name} on {dice}: {each:number} HP")
UNROLLED = Phrase("foes.unrolled", "{name} on {dice}: the average, until you record this")

_WITH_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
_NUMBER = {"type": "integer"}


class NumberOrList(str):
    """Such as 1,200. Only the number of foes can tell which it is."""

    @property
    def parts(self) -> list[str]:
        return self.split(",")


@extend_schema_field(
    {"oneOf": [_NUMBER, {"type": "array", "items": _NUMBER}, {"type": "string"}], "example": "6d6"}
)
class HitPoints(Count):
    widget = "text"
    default_error_messages = {
        "invalid": "Type a number (20), one for each (22, 19, 25) or dice (6d6).",
        "too_many": f"This takes at most {FOES_WITH_OWN_HIT_POINTS} numbers.",
    }

    def run_validators(self, value: Any) -> None:
        """Each number is checked as it is read."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, str):
            try:
                if dice := parse_dice(data):
                    return dice
            except ValueError as error:
                raise ValidationError(str(error)) from None
            if _WITH_THOUSANDS.fullmatch(data.strip()):
                return NumberOrList(data.strip())
            data = re.findall(r"[^\s,;]+", data)
        numbers = data if isinstance(data, list) else [data]
        if not 0 < len(numbers) <= FOES_WITH_OWN_HIT_POINTS:
            self.fail("too_many" if numbers else "invalid")
        each = tuple(map(self._number, numbers))
        return each if len(each) > 1 else each[0]

    def _number(self, data: Any) -> int:
        number = super().to_internal_value(data)
        super().run_validators(number)
        return number

    def to_representation(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return list(value)
        return str(value) if isinstance(value, HitDice) else value


class FoeAllianceRef(CommunityRef):
    def offers(self, thing: KnownCommunity) -> bool:
        return thing.cryptic and super().offers(thing)


class Opponent(Shape):
    count: int = ask(
        Count, default=None, allow_null=False, min_value=1, label="No.", style={"placeholder": "1"}
    )
    name: str = ask(
        Name, default="", style={"list": "known-foes", "placeholder": "A creature, or any name"}
    )
    hit_points: int | tuple[int, ...] | HitDice = ask(
        HitPoints, min_value=1, label="HP each", style={"placeholder": "20 · 22, 19, 25 · 6d6"}
    )
    kind: Kind = ask(Choice, of=Kind, default=Kind.OTHER)
    alliance: Community | None = ask(FoeAllianceRef, default=None, style={"blank": "None"})

    def __post_init__(self) -> None:
        each: Any = self.hit_points
        if isinstance(each, NumberOrList):
            each = _as_a_number(each, self.count)
        each = tuple(each) if isinstance(each, list) else each
        listed = len(each) if isinstance(each, tuple) else None
        if listed and self.count not in (None, listed):
            raise Invalid(
                "hit_points", f"That is {listed} numbers, but the row's count is {self.count:,}."
            )
        object.__setattr__(self, "hit_points", each)
        object.__setattr__(self, "count", self.count or listed or 1)


class Foe(Opponent):
    outcome: FoeOutcome = ask(Choice, of=FoeOutcome, default=FoeOutcome.DESTROYED)


class FoeRows(Rows):
    """In a form, a row with no name and no hit points is cleared, whatever its menus say."""

    blank_without = ("name", "hit_points")

    def __init__(self, *, of: type[Opponent], **options: Any) -> None:
        super().__init__(of=of, most=FOE_GROUPS_PER_EVENT, **options)

    def validate(self, attrs: list[Opponent]) -> list[Opponent]:
        own = sum(foe.count for foe in attrs if not isinstance(foe.hit_points, int))
        if own > FOES_WITH_OWN_HIT_POINTS:
            raise ValidationError(
                f"At most {FOES_WITH_OWN_HIT_POINTS} foes can have hit points of their own. "
                "Give a horde one number."
            )
        return attrs


def _as_a_number(typed: NumberOrList, count: int | None) -> int:
    could_be_listed = not any(part.startswith("0") for part in typed.parts)
    # With no count, 1,200 is hardly a foe of 1 HP and one of 200. 95,110 may well be two.
    as_many = count == len(typed.parts) if count else len(typed.parts[0]) > 1
    number = "".join(typed.parts)
    if could_be_listed and as_many:
        raise Invalid(
            "hit_points",
            f"Is that one number, or one for each foe? Type {number} or {', '.join(typed.parts)}.",
        )
    try:
        return int(Count(min_value=1).run_validation(number))
    except ValidationError as error:
        raise Invalid("hit_points", str(error.detail[0])) from None  # type: ignore[index]


def roll_foes(foes: Sequence[Opponent], dice: Dice) -> tuple[list[FoeGroup], list[Step]]:
    """Each row with its hit points settled, and what is said of those that were rolled."""
    wanted = [
        (f"hit points of {foe.name or 'a foe'}", foe.hit_points.count, foe.hit_points.sides)
        for foe in foes
        if isinstance(foe.hit_points, HitDice)
        for _ in range(foe.count)
    ]
    sums, groups, told = iter(dice.sums(wanted)), [], []
    for foe in foes:
        each = foe.hit_points
        if isinstance(each, HitDice):
            rolled = [next(sums) for _ in range(foe.count)]
            said = {"name": foe.name or "Foes", "dice": str(each)}
            each = tuple(map(each.hit_points, rolled))
            told.append(UNROLLED(**said) if None in rolled else ROLLED(each=list(each), **said))
            each = each[0] if len(set(each)) == 1 else each
        groups.append(
            FoeGroup(
                name=foe.name,
                count=foe.count,
                hit_points=each,
                kind=foe.kind,
                alliance=foe.alliance.id if foe.alliance else None,
                outcome=foe.outcome if isinstance(foe, Foe) else None,
            )
        )
    return groups, told
