from characters.models.characters import Character, Membership, Mention
from characters.models.ledgers import LINE_ORDER, Ledger, Line, RunningTotal, SetAside

__all__ = [
    "LINE_ORDER",
    "Character",
    "Ledger",
    "Line",
    "Membership",
    "Mention",
    "RunningTotal",
    "SetAside",
]
