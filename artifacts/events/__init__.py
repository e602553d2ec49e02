"""The kinds of event that are about artifacts, loans and purses."""

from artifacts.events import hindsight, undone, wishes
from artifacts.events.figuring_out import FiguringOut, Identification
from artifacts.events.handing import Destruction, HandOver, SetApart
from artifacts.events.hauls import Cached, Find, Haul, PreparedHaul
from artifacts.events.loans import Borrowing, LoanReturn, Payment
from artifacts.events.loot import EvenShare, LootShare, Share, ShareOut
from artifacts.events.purchases import Purchase
from artifacts.events.purses import PurseAdjustment, Sale
from artifacts.events.spending import DomarGift, DomarSpending
from artifacts.events.turn_ins import Discovery, TurnIn

__all__ = [
    "Borrowing",
    "Cached",
    "Destruction",
    "Discovery",
    "DomarGift",
    "DomarSpending",
    "EvenShare",
    "FiguringOut",
    "Find",
    "HandOver",
    "Haul",
    "Identification",
    "LoanReturn",
    "LootShare",
    "Payment",
    "PreparedHaul",
    "Purchase",
    "PurseAdjustment",
    "Sale",
    "SetApart",
    "Share",
    "ShareOut",
    "TurnIn",
    "hindsight",
    "undone",
    "wishes",
]
