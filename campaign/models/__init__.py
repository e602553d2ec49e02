from campaign.models.answers import KeptAnswer
from campaign.models.base import Record, new_id
from campaign.models.changes import LogEntry
from campaign.models.deletable import Listing, SoftDeletable
from campaign.models.journal import STANDING, Adventure, Event, EventState, Link
from campaign.models.places import Base, Community
from campaign.models.prepared import Prepared
from campaign.models.table import Campaign, Invite, Role, Seat

__all__ = [
    "STANDING",
    "Adventure",
    "Base",
    "Campaign",
    "Community",
    "Event",
    "EventState",
    "Invite",
    "KeptAnswer",
    "Link",
    "Listing",
    "LogEntry",
    "Prepared",
    "Record",
    "Role",
    "Seat",
    "SoftDeletable",
    "new_id",
]
