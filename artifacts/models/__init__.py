from artifacts.models.artifacts import CONDITIONS, FIGURES, MADE_FOR, Artifact, OwnEntry
from artifacts.models.dealings import Gift, GiftState, Loan, Purse

__all__ = [
    "CONDITIONS",
    "FIGURES",
    "MADE_FOR",
    "Artifact",
    "Gift",
    "GiftState",
    "Loan",
    "OwnEntry",
    "Purse",
]
