from artifacts.models.dealings import Gift, GiftState, Loan, Purse
from artifacts.models.things import CONDITIONS, FIGURES, Artifact, OwnEntry

__all__ = ["CONDITIONS", "FIGURES", "Artifact", "Gift", "GiftState", "Loan", "OwnEntry", "Purse"]
