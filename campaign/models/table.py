"""A campaign, and the people at its table."""

import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.models.base import ID_LENGTH, Record, new_id
from campaign.rules.house_rules import HouseRules
from campaign.rules.limits import NAME_LENGTH


class Campaign(models.Model):
    """Every write to a campaign first locks this row."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    name = models.CharField(max_length=NAME_LENGTH)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    first_day = models.PositiveIntegerField(default=1)
    first_rules = models.JSONField(default=dict)
    day = models.PositiveIntegerField(default=1)
    chosen_rules = models.JSONField(default=dict)
    last_number = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.id])

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules.of(self.chosen_rules)


class Role(models.TextChoices):
    GM = "gm", "GM"
    PLAYER = "player"


class Seat(Record):
    exported = False  # users belong to the installation, not to the campaign

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    role = models.CharField(max_length=10, choices=Role)
    created_at = models.DateTimeField(default=timezone.now)
    # Open pages poll the change log by this. Only the seat's own user is told it, so a poll
    # needs no session.
    pulse = models.CharField(max_length=ID_LENGTH, default=new_id, unique=True)

    class Meta:
        ordering = ["created_at"]
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_each")]

    def __str__(self) -> str:
        return self.user.username


def new_invite_code() -> str:
    return secrets.token_urlsafe(18)


class Invite(Record):
    exported = False

    code = models.CharField(max_length=32, default=new_invite_code, unique=True)
    role = models.CharField(max_length=10, choices=Role)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return f"Invite for a {self.get_role_display()}"
