"""Designs, and the bodies of the robots built from them."""

from django.db import models
from django.utils import timezone

from campaign.models import Record, Seat
from campaign.rules.limits import NAME_LENGTH
from characters.models import Character
from characters.robots.rules.designs import Design
from characters.robots.rules.robot import Robot
from characters.robots.rules.spares import Stock


class Blueprint(Record):
    """A saved design, finished or not. A robot keeps its own copy, so this can be edited freely."""

    name = models.CharField(max_length=NAME_LENGTH)
    player = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    parts = models.JSONField(default=list)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def design(self) -> Design:
        return Design.of(self.parts)


class Chassis(Record):
    """A robot character's body. `state` follows the journal; `order` and `upkeep` are its
    player's to set."""

    character = models.OneToOneField(Character, models.RESTRICT, related_name="+")
    blueprint = models.ForeignKey(Blueprint, models.RESTRICT, related_name="+")
    predecessor = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+")
    made_character = models.BooleanField(default=False)  # the character began with this body
    state = models.JSONField(null=True)  # null once the event that built it is void
    order = models.JSONField(default=list)
    upkeep = models.CharField(max_length=10, blank=True)

    class Meta:
        ordering = ["character__created_at", "id"]

    def __str__(self) -> str:
        return f"The body of {self.character_id}"

    @property
    def robot(self) -> Robot:
        return Robot.of(self.state or {})

    @property
    def pays_with(self) -> Stock | None:
        return Stock(self.upkeep) if self.upkeep else None
