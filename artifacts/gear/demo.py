"""Mara carries too many tools, and she and Tobin keep the party's buggy between them."""

from artifacts.gear.events import Equipping, GearBudget, GearRatings, SessionStart, Spending
from artifacts.gear.inputs import GearRow, RatingRow
from campaign.core.inputs import parse
from campaign.installation.demo import Demo
from campaign.table.events import HouseRuleChange
from characters.models import Character

# Name, category, Caliber and quantity.
Gear = list[tuple[str, str, int, int]]
MARAS: Gear = [
    ("Slug thrower", "weapons", 5, 1),
    ("Knife", "weapons", 1, 2),
    ("Survey kit", "tools", 3, 1),
    ("Repair kit", "tools", 2, 5),
    ("Glow rod", "tools", 1, 3),
]
TOBINS: Gear = [("Crossbow", "weapons", 4, 1), ("Road-sign shield", "armor", 3, 1)]


def play(demo: Demo) -> None:
    mara, tobin = demo.cast["Mara Voss"], demo.cast["Tobin"]
    demo.record(parse(HouseRuleChange, {"house_rules": {"gear_points": True}}, demo.gm))
    for character, pooled, ratings in [
        (mara, 3, {"lifestyle": 2, "spending_cash": 2, "weapons": 5, "armor": 6, "tools": 3}),
        (tobin, 2, {"spending_cash": 1, "weapons": 6, "armor": 4, "tools": 2}),
    ]:
        rows = [RatingRow(name=name, rating=rating) for name, rating in ratings.items()]
        rows.append(RatingRow(name="vehicles", rating=5, pooled=pooled))
        demo.record(GearBudget(character=character, budget_points=12))
        demo.record(GearRatings(character=character, ratings=rows))
    _equip(demo, mara, MARAS)
    _equip(demo, tobin, TOBINS)
    _equip(demo, None, [("Dune buggy", "vehicles", 7, 1)])
    demo.record(SessionStart())
    demo.record(Spending(character=mara, what="A room at the mill", credits=40, rented=True))


def _equip(demo: Demo, character: Character | None, gear: Gear) -> None:
    items = [
        GearRow(name=name, category=category, caliber=caliber, quantity=quantity)
        for name, category, caliber, quantity in gear
    ]
    demo.record(Equipping(character=character, items=items))
