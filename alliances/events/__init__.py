"""The alliances' kinds of event, and their part in making a campaign."""

from alliances.events import founding

__all__ = ["founding"]
