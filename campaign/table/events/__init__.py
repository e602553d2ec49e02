"""The table's own kinds of event."""

from campaign.table.events.announcement import Announcement
from campaign.table.events.clock import ClockMove
from campaign.table.events.close import Close
from campaign.table.events.house_rules import HouseRuleChange

__all__ = ["Announcement", "ClockMove", "Close", "HouseRuleChange"]
