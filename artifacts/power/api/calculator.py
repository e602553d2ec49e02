"""The shield calculator, which stores nothing."""

from collections.abc import Sequence

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from artifacts.power.rules import shields
from artifacts.power.rules.shields import NEVER_FAILS, Round, Shield
from campaign.core.api.base import CalculatorApi
from campaign.core.api.schema import endpoint
from campaign.core.inputs import Choice, Count, Die, Flag, Rows, Shape, ask
from campaign.core.journal.recording import FAIR_DICE
from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules, ShieldSystem
from campaign.rules.refusals import Invalid

MOST_ROUNDS = 1_000


class RoundOfFire(Shape):
    damage: int = ask(Count)
    boost: int = ask(Count, default=0, hint="It counts after this round.")
    roll: int | None = ask(Die, default=None, hint="Rolled if a check needs it.")


class ShieldQuestion(Shape):
    strength: int = ask(Count, min_value=1)
    system: ShieldSystem = ask(Choice, of=ShieldSystem, default=ShieldSystem.BASIC)
    reliability: int | None = ask(Count, default=None, max_value=100)
    slow_start: bool = ask(Flag, default=False)
    rounds: Sequence[RoundOfFire] = ask(Rows, of=RoundOfFire, most=MOST_ROUNDS, allow_empty=True)

    def __post_init__(self) -> None:
        if self.system is ShieldSystem.RELIABILITY and self.reliability is None:
            raise Invalid("reliability", "The reliability system needs the unit's reliability.")


class RoundFoughtSerializer(serializers.Serializer):
    start = serializers.IntegerField()
    through = serializers.IntegerField()
    roll = serializers.IntegerField(allow_null=True)
    burnt_out = serializers.BooleanField()


class FightSerializer(serializers.Serializer):
    rounds = RoundFoughtSerializer(many=True)


class ShieldCalculator(CalculatorApi):
    @endpoint(takes=ShieldQuestion, gives=FightSerializer)
    def post(self, request: Request) -> Response:
        """A shield's points at the start of each round, and the damage that gets through."""
        asked = self.body(ShieldQuestion)
        reliability = NEVER_FAILS if asked.reliability is None else asked.reliability
        fought = shields.fight(
            Shield(strength=asked.strength, reliability=reliability),
            [Round(**vars(each)) for each in asked.rounds],
            HouseRules(shield_system=asked.system, slow_start=asked.slow_start),
            Dice(FAIR_DICE),
        )
        return self.show(FightSerializer, {"rounds": list(fought)})
