"""The kinds of event that are about characters and their status."""

from campaign.core.journal.ledgers import register_ledgers
from characters.events import undone
from characters.events.awards import Award
from characters.events.encounters import Combat, Negotiation
from characters.events.foes import Foe, Opponent
from characters.events.life import Fate, OpeningBalance, Rite
from characters.events.membership import MEMBERSHIP
from characters.events.preparations import PreparedEncounter, PreparedMission
from characters.events.shelter import Shelter
from characters.events.table_rolls import ReactionRoll, ResearchRoll, ShoppingRoll
from characters.services.ledgers import CharacterLedgers
from characters.services.rehearsed import RehearsedLedgers

register_ledgers(CharacterLedgers(), RehearsedLedgers())

__all__ = [
    "MEMBERSHIP",
    "Award",
    "Combat",
    "Fate",
    "Foe",
    "Negotiation",
    "OpeningBalance",
    "Opponent",
    "PreparedEncounter",
    "PreparedMission",
    "ReactionRoll",
    "ResearchRoll",
    "Rite",
    "Shelter",
    "ShoppingRoll",
    "undone",
]
