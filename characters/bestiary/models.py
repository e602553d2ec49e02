from django.db import models

from campaign.models import Community, Record
from campaign.rules.limits import NAME_LENGTH


class Creature(Record):
    """A fight copies its figures, so it can be changed or deleted at any time."""

    name = models.CharField(max_length=NAME_LENGTH)
    hit_dice = models.CharField(max_length=20, blank=True)
    hit_points = models.PositiveIntegerField(null=True)
    kind = models.CharField(max_length=20)
    alliance = models.ForeignKey(Community, models.RESTRICT, null=True, related_name="+")
    gm_note = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.name
