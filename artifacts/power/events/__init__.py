"""The kinds of event of powered armor and force shields. Importing them registers them."""

from artifacts.power.events.rounds import (
    RoundEnd,
    ShieldBoost,
    ShieldHandling,
    ShieldHit,
    ShieldRound,
)
from artifacts.power.events.suits import ArmorCell, SuitAction, SuitDays, SuitRecharge, SuitUse
from artifacts.power.events.tracker import NewShield

__all__ = [
    "SHIELD_KINDS",
    "SUIT_KINDS",
    "ArmorCell",
    "NewShield",
    "RoundEnd",
    "ShieldHit",
    "SuitAction",
]

SUIT_KINDS = [each.kind for each in (ArmorCell, SuitAction, SuitDays, SuitRecharge, SuitUse)]
SHIELD_KINDS = [
    each.kind for each in (NewShield, RoundEnd, ShieldBoost, ShieldHandling, ShieldHit, ShieldRound)
]
