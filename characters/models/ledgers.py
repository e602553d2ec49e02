"""Ledger lines, which never change, and the caches of what they add up to."""

from typing import Any

from django.db import models

from campaign.models import Community, Event, EventState, Record
from campaign.rules.time import Moment
from characters.models.characters import Character
from characters.rules.ladder import Standing

LINE_ORDER = ("day", "number", "revision", "place")


class LineQuerySet(models.QuerySet["Line"]):
    def live(self) -> "LineQuerySet":
        """Those that are not void. Exactly these have a running total."""
        return self.filter(Line.in_force)

    def back_from(self, day: Any, number: Any) -> "LineQuerySet":
        """Those with a running total before a moment, which may be an OuterRef's. Latest first."""
        earlier = self.filter(day__lte=day).exclude(day=day, number__gte=number)
        return earlier.filter(total__isnull=False).order_by(*LINE_ORDER).reverse()

    def since(self, moment: Moment) -> "LineQuerySet":
        return self.filter(day__gte=moment.day).exclude(day=moment.day, number__lt=moment.number)


class _Current(models.Manager["Line"]):
    def get_queryset(self) -> models.QuerySet["Line"]:
        return super().get_queryset().filter(set_aside=None)


CurrentLines = _Current.from_queryset(LineQuerySet)


class Line(Record):
    """What was announced. Triggers refuse to change or delete one (see characters/triggers.py)."""

    in_force = models.Q(event__state=EventState.POSTED) & ~models.Q(close__state=EventState.VOID)

    event = models.ForeignKey(Event, models.RESTRICT, related_name="lines")
    # The close that announced it. Voiding that strikes the line, and makes its event a draft.
    close = models.ForeignKey(Event, models.RESTRICT, null=True, related_name="announced_lines")
    character = models.ForeignKey(Character, models.RESTRICT, related_name="+", db_index=False)
    community = models.ForeignKey(Community, models.RESTRICT, related_name="+", db_index=False)
    day = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    revision = models.PositiveIntegerField()
    place = models.PositiveSmallIntegerField()  # among its event's lines
    points = models.BigIntegerField()
    opens_at_rank = models.PositiveIntegerField(null=True)  # only an opening balance has one
    summary = models.JSONField()
    steps = models.JSONField()

    dated_by = None  # it cannot be given another day, but only copied there
    stored = LineQuerySet.as_manager()
    objects = CurrentLines()  # type: ignore[assignment, misc]

    class Meta:
        indexes = [
            models.Index(fields=["character", "community", *LINE_ORDER], name="line_in_ledger"),
            models.Index(fields=["character", *LINE_ORDER], name="line_of_character"),
        ]

    def __str__(self) -> str:
        return f"{self.points} hundredths on day {self.day}"


class SetAside(models.Model):
    """A line that was dated wrongly. A copy on the right day stands for it everywhere."""

    line = models.OneToOneField(Line, models.CASCADE, primary_key=True, related_name="set_aside")

    def __str__(self) -> str:
        return f"{self.line_id} is set aside"


class RunningTotal(models.Model):
    """The standing after a line."""

    line = models.OneToOneField(Line, models.CASCADE, primary_key=True, related_name="total")
    rank = models.PositiveBigIntegerField()
    points = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"After {self.line_id}"


class Ledger(Record):
    """One character's standing with one community. It exists from the first line on."""

    in_force = models.Q(pk__in=())  # only its lines keep a character or community from deletion

    character = models.ForeignKey(Character, models.RESTRICT, related_name="+", db_index=False)
    community = models.ForeignKey(Community, models.RESTRICT, related_name="+", db_index=False)
    rank = models.PositiveBigIntegerField(default=0)
    points = models.PositiveBigIntegerField(default=0)
    # No line is later than this, so a line after it is added without reading any other.
    last_day = models.PositiveIntegerField(default=0)
    last_number = models.PositiveIntegerField(default=0)
    climb = models.JSONField(default=list)  # a bounded sketch of its history, for the chart
    risen_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "community"], name="one_ledger_each")
        ]

    def __str__(self) -> str:
        return f"{self.character_id} with {self.community_id}"

    @property
    def standing(self) -> Standing:
        return Standing(self.rank, self.points)

    @property
    def last(self) -> Moment:
        return Moment(self.last_day, self.last_number)
