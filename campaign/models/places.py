"""Communities and their bases."""

from django.db import models
from django.urls import reverse

from campaign.models.deletable import SoftDeletable
from campaign.rules.limits import NAME_LENGTH


class Community(SoftDeletable):
    name = models.CharField(max_length=NAME_LENGTH)
    description = models.TextField(blank=True)
    gm_note = models.TextField(blank=True, default="")
    key = models.CharField(max_length=50, blank=True)  # a built-in alliance's
    cryptic = models.BooleanField(default=False)  # a Cryptic Alliance, from creation and for good
    closed_to_players = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)
    titles = models.JSONField(default=list)  # from Rank 1 up; the last one repeats
    colour = models.CharField(max_length=20, default="steel")
    emblem = models.CharField(max_length=20, default="tower")
    hostile_to = models.ManyToManyField("self", blank=True)
    friendly_to = models.ManyToManyField("self", blank=True)

    class Meta:
        ordering = ["cryptic", "name", "id"]
        verbose_name_plural = "communities"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("community", args=[self.campaign_id, self.id])


class Base(SoftDeletable):
    community = models.ForeignKey(Community, models.RESTRICT, related_name="bases")
    name = models.CharField(max_length=NAME_LENGTH)
    tech_level = models.PositiveSmallIntegerField()
    facility_bonus = models.PositiveSmallIntegerField(default=0)  # to figuring out an artifact
    retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["name", "id"]
        constraints = [
            models.CheckConstraint(condition=models.Q(tech_level__range=(1, 7)), name="tech_level")
        ]

    def __str__(self) -> str:
        return self.name
