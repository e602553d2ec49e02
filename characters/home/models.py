from django.db import models

from campaign.models import Record, Seat


class Visit(Record):
    """How far a player has read. A mark is a time, and their standings at that time."""

    exported = False  # it belongs to a seat

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="+")
    # Where the news of their latest visit begins.
    since_at = models.DateTimeField()
    since = models.JSONField(default=dict)
    # When they last opened their home, which is where the news of the next visit will begin.
    seen_at = models.DateTimeField()
    seen = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"The last visit of {self.seat_id}"
