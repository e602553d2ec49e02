"""A lamprey disk at work on whatever power a lot holds."""

import math
from dataclasses import asdict
from typing import Any

from artifacts.cells import traits
from artifacts.cells.rules import idling
from artifacts.cells.rules.plants import SOLAR
from artifacts.models import Artifact
from artifacts.power import facts as suits
from artifacts.power.rules import armor


def drained(lot: Artifact, rounds: int) -> dict[str, Any]:
    """The changes to it after so many rounds. There are none once nothing is left to drink."""
    if cell := traits.any_cell_of(lot):
        after = idling.drained_by_lamprey(cell, traits.load_of(lot).count or 1, rounds)
        return traits.with_cell(lot, after) if after != cell else {}
    if (suit := suits.suit_of(lot)) and suit.powered:
        points = math.ceil(suit.capacity * rounds / idling.ATOMIC_ROUNDS)
        left = armor.draw(suit, min(points, suit.points))
        return {"traits": lot.traits | {suits.TRAIT: asdict(left)}, "powered": left.powered}
    return {"powered": False} if lot.catalog == SOLAR and lot.powered else {}
