"""A character's side of Gear Points. An item's side is part of its artifact's state."""

from django.db import models

from campaign.models import Record
from characters.models import Character


class Outfit(Record):
    """Both fields follow the journal. A character with no row has the defaults."""

    character = models.OneToOneField(Character, models.RESTRICT, related_name="+")
    loadout = models.JSONField(default=dict)
    cash = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Outfit of {self.character_id}"
