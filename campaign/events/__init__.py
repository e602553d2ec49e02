"""The table's own kinds of event."""

from campaign.events.clock import ClockMove
from campaign.events.close import Close
from campaign.events.house_rules import HouseRuleChange

__all__ = ["ClockMove", "Close", "HouseRuleChange"]
