from django.db import models
from django.utils import timezone

from campaign.models import Record, Seat
from campaign.requests.models import State
from campaign.rules.limits import NAME_LENGTH
from characters.models import Character


class Claim(Record):
    """A player asks to play a character: one who has no player, or a new one that they propose."""

    exported = False  # it belongs to a seat

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    # A proposal has none until it is approved.
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    proposal = models.JSONField(null=True)
    # As the player knew it, since the character may be hidden and renamed while they wait.
    name = models.CharField(max_length=NAME_LENGTH)
    note = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    reason = models.TextField(blank=True)
    answered_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return f"A claim to {self.name}"
