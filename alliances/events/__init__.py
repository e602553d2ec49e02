"""The alliances' kinds of event, and their part in making a campaign."""

from alliances.events import founding, hindsight
from alliances.events.illness import IllnessRoll
from alliances.events.joining import JoinAttempt, PastDealings
from alliances.events.moves import Ejection, Transfer, Unmasking
from alliances.events.moving_in import MoveIn
from alliances.events.radiation import RadiationCheck
from alliances.events.recruitments import Recruitment
from alliances.events.terms import TermsChange
from alliances.events.treatments import PatientFields, Treatment

__all__ = [
    "Ejection",
    "IllnessRoll",
    "JoinAttempt",
    "MoveIn",
    "PastDealings",
    "PatientFields",
    "RadiationCheck",
    "Recruitment",
    "TermsChange",
    "Transfer",
    "Treatment",
    "Unmasking",
    "founding",
    "hindsight",
]
