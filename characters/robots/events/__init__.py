"""What happens to a robot. Importing this registers its kinds of event."""

from characters.robots.events import undone
from characters.robots.events.building import RobotAcceptance, RobotSuccessor
from characters.robots.events.days import RobotDays, RobotRestock, RobotUpkeep
from characters.robots.events.harm import RobotBreakdown, RobotDamage
from characters.robots.events.mending import JerryRig, RobotRepair

__all__ = [
    "JerryRig",
    "RobotAcceptance",
    "RobotBreakdown",
    "RobotDamage",
    "RobotDays",
    "RobotRepair",
    "RobotRestock",
    "RobotSuccessor",
    "RobotUpkeep",
    "undone",
]
