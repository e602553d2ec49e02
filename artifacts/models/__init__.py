from artifacts.models.artifacts import CONDITIONS, FIGURES, Artifact, OwnEntry
from artifacts.models.dealings import Gift, GiftState, Loan, Purse

__all__ = ["CONDITIONS", "FIGURES", "Artifact", "Gift", "GiftState", "Loan", "OwnEntry", "Purse"]
