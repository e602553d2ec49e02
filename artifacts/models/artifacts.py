"""Lots of artifacts, and a GM's own entries in the catalog."""

from collections.abc import Sequence

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.models import Adventure, Record, SoftDeletable
from campaign.models.base import ID_LENGTH
from campaign.rules.limits import NAME_LENGTH
from characters.models import Character

CONDITIONS = ("identified", "functional", "powered", "has_ammunition")
MADE_FOR = "another artifact"


class Figures(Record):
    """What a catalog entry says of a thing, and a lot copies."""

    name = models.CharField(max_length=NAME_LENGTH)
    appearance = models.CharField(max_length=NAME_LENGTH, blank=True)
    description = models.TextField(blank=True)
    gm_note = models.TextField(blank=True)
    tags = models.JSONField(default=list)
    tech_level = models.PositiveSmallIntegerField(null=True)
    complexity = models.PositiveSmallIntegerField(null=True)
    value_points = models.PositiveBigIntegerField(null=True)
    value_ranks = models.PositiveSmallIntegerField(null=True)
    price = models.PositiveBigIntegerField(null=True)

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                condition=models.Q(value_points=None) | models.Q(value_ranks=None),
                name="%(class)s_has_one_value",
            )
        ]


FIGURES = tuple(
    field.name for field in Figures._meta.fields if field.name not in ("id", "campaign")
)


class OwnEntry(Figures):
    """Its id is its key in the catalog."""

    retired = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta(Figures.Meta):
        ordering = ["created_at", "id"]
        verbose_name_plural = "own entries"

    def __str__(self) -> str:
        return self.name


class Artifact(Figures, SoftDeletable):
    """A lot: items with one history. One that is used up stays, since history names it.

    A stack is all the lots that are alike. It is read as a copy of one, with the quantity of all.
    """

    merged: Sequence["Artifact"] = ()  # on such a copy
    in_force = models.Q(quantity__gt=0)  # one that is gone keeps nothing else from being deleted
    dated_by = "found_day"

    catalog = models.CharField(max_length=50, blank=True)
    first_name = models.CharField(max_length=NAME_LENGTH, blank=True)  # if it has been renamed
    category = models.CharField(max_length=40, blank=True)  # this and the Caliber: Gear Points
    caliber = models.PositiveSmallIntegerField(null=True)
    adventure = models.ForeignKey(Adventure, models.RESTRICT, null=True, related_name="+")
    found_day = models.PositiveIntegerField(default=1)
    split_from = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+")
    # Of supplies that were found with something unknown. Their words call it MADE_FOR.
    made_for = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+")
    loan = models.ForeignKey("artifacts.Loan", models.RESTRICT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    # These follow the journal (see artifacts/lots.py).
    holder = models.ForeignKey(Character, models.RESTRICT, null=True, related_name="+")
    quantity = models.PositiveIntegerField(default=0)
    identified = models.BooleanField(default=True)
    functional = models.BooleanField(default=True)
    powered = models.BooleanField(default=True)
    has_ammunition = models.BooleanField(default=True)
    traits = models.JSONField(default=dict)  # what other apps keep on a stack, each under its name
    drawn_on = models.BooleanField(default=False)
    leads_to = models.CharField(max_length=ID_LENGTH, blank=True)  # the lot that has its place

    # What they are before any event. A condition that the GM has edited is kept here too, and
    # `overruled` has the number of the last event before that edit.
    found = models.JSONField(default=dict)
    overruled = models.JSONField(default=dict)

    class Meta(Figures.Meta):
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        """Never its name, which may be a secret: `selectors.holdings.label` has that."""
        return f"Artifact {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("artifact", args=[self.campaign_id, self.id])

    @property
    def lots(self) -> Sequence["Artifact"]:
        return self.merged or (self,)
