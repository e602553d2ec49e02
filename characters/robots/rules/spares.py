"""The spares in a robot's boxes, on which upkeep and repairs draw."""

from dataclasses import dataclass, replace
from enum import StrEnum

from campaign.rules.refusals import Refusal

BOX_HOLDS = 100


class Stock(StrEnum):
    STRUCTURE = "structure"
    POWER = "power"


@dataclass(frozen=True)
class Box:
    structure: int = BOX_HOLDS
    power: int = BOX_HOLDS


Boxes = tuple[Box, ...]


def in_stock(boxes: Boxes, stock: Stock) -> int:
    return sum(getattr(box, stock) for box in boxes)


def draw(boxes: Boxes, stock: Stock, points: int) -> Boxes:
    """Take spares, emptying each box before opening the next."""
    if points > (left := in_stock(boxes, stock)):
        has = f"the boxes hold {left}" if boxes else "the robot has no box"
        raise Refusal("no_spares", f"That takes {points:,} {stock} points of spares, and {has}.")
    return _shift(boxes, stock, -points)


def restock(boxes: Boxes, stock: Stock, points: int) -> Boxes:
    """Add spares, filling each box before the next."""
    if points > (room := len(boxes) * BOX_HOLDS - in_stock(boxes, stock)):
        raise Refusal("no_room", f"There is room for {room} more {stock} points, not {points:,}.")
    return _shift(boxes, stock, points)


def _shift(boxes: Boxes, stock: Stock, points: int) -> Boxes:
    shifted = []
    for box in boxes:
        had = getattr(box, stock)
        has = min(max(had + points, 0), BOX_HOLDS)
        points -= has - had
        shifted.append(replace(box, **{stock.value: has}))
    return tuple(shifted)
