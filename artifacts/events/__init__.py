"""The kinds of event that are about artifacts, loans and purses."""

from artifacts.events import hindsight
from artifacts.events.figuring_out import FiguringOut, Identification
from artifacts.events.loans import Borrowing, LoanReturn, Payment
from artifacts.events.loot import Destruction, HandOver, LootShare, Share, ShareOut
from artifacts.events.purses import PurseAdjustment, Sale
from artifacts.events.turn_ins import Discovery, TurnIn

__all__ = [
    "Borrowing",
    "Destruction",
    "Discovery",
    "FiguringOut",
    "HandOver",
    "Identification",
    "LoanReturn",
    "LootShare",
    "Payment",
    "PurseAdjustment",
    "Sale",
    "Share",
    "ShareOut",
    "TurnIn",
    "hindsight",
]
