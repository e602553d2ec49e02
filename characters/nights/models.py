from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.models import Adventure, Record, Seat


class Night(Record):
    adventure = models.ForeignKey(Adventure, models.RESTRICT, related_name="+")
    date = models.DateField()  # in the real world
    present = models.JSONField(default=list)  # the ids of the characters who came
    ticked_at = models.DateTimeField(default=timezone.now)  # whoever was made since is a newcomer
    story = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["date", "created_at", "id"]
        verbose_name = "game night"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.campaign_id, self.id])

    @property
    def name(self) -> str:
        return f"{self.date.day} {self.date:%B %Y}"


class Account(Record):
    """A night as one player tells it."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="accounts")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    author = models.CharField(max_length=150)  # a name, which outlasts the seat
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return f"The account of {self.author}"
