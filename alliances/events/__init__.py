"""The alliances' kinds of event, and their part in making a campaign."""

from alliances.events import founding
from alliances.events.deeds import PatientFields, RadiationCheck, Recruitment, Treatment
from alliances.events.joining import JoinAttempt, PastDealings
from alliances.events.moves import Ejection, Transfer, Unmasking
from alliances.events.terms import TermsChange

__all__ = [
    "Ejection",
    "JoinAttempt",
    "PastDealings",
    "PatientFields",
    "RadiationCheck",
    "Recruitment",
    "TermsChange",
    "Transfer",
    "Treatment",
    "Unmasking",
    "founding",
]
