"""The kinds of event of Gear Points. Importing them registers them."""

from artifacts.gear.events.items import Equipping, Stowing, WearRemoval
from artifacts.gear.events.ratings import GearBudget, GearRatings
from artifacts.gear.events.sessions import SessionEnd, SessionStart, Spending

__all__ = [
    "Equipping",
    "GearBudget",
    "GearRatings",
    "SessionEnd",
    "SessionStart",
    "Spending",
    "Stowing",
    "WearRemoval",
]
