"""The journal: everything that happened, in order."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.models.base import Record
from campaign.models.deletable import SoftDeletable
from campaign.models.places import Community
from campaign.rules.limits import NAME_LENGTH
from campaign.rules.time import Moment


class Adventure(SoftDeletable):
    name = models.CharField(max_length=NAME_LENGTH)
    patron = models.ForeignKey(Community, models.RESTRICT, null=True, related_name="+")
    planned = models.BooleanField(default=False)  # the GM's secret, until it is started
    gm_note = models.TextField(blank=True, default="")
    closed_day = models.PositiveIntegerField(null=True)  # follows its close in the journal
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("adventure", args=[self.campaign_id, self.id])

    @property
    def closed(self) -> bool:
        return self.closed_day is not None


class EventState(models.TextChoices):
    DRAFT = "draft"
    POSTED = "posted"
    VOID = "void"
    # A deleted draft. Its row stays, because a close that was voided may have left it lines.
    DISCARDED = "discarded"


STANDING = (EventState.POSTED, EventState.DRAFT)  # neither void nor discarded


class Event(Record):
    kind = models.CharField(max_length=40)
    state = models.CharField(max_length=10, choices=EventState)
    audience = models.CharField(max_length=10)
    minor = models.BooleanField(default=False)  # left out of the journal's default view

    # When it happened, and where its lines fall: the same, unless it waited for a close.
    day = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    revision = models.PositiveIntegerField(default=0)  # an amendment shares its day and number
    posted_day = models.PositiveIntegerField(null=True)
    posted_number = models.PositiveIntegerField(null=True)

    adventure = models.ForeignKey(Adventure, models.RESTRICT, null=True, related_name="events")
    close = models.ForeignKey("self", models.RESTRICT, null=True, related_name="deeds")
    cause = models.ForeignKey("self", models.RESTRICT, null=True, related_name="follow_ups")
    replaces = models.ForeignKey("self", models.RESTRICT, null=True, related_name="replacements")

    input = models.JSONField()
    rolls = models.JSONField(default=list)
    summary = models.JSONField()
    details = models.JSONField(default=list)
    gm_details = models.JSONField(default=list)
    result = models.JSONField(default=dict)
    gm_result = models.JSONField(default=dict)
    warnings = models.JSONField(default=list)
    # Its news: how it moved the standings of the day that it was recorded. Stories derive theirs.
    changes = models.JSONField(default=list)
    gm_note = models.TextField(blank=True)
    # Its gist, which narrows a search. `named` is null until that has been worked out.
    words = models.TextField(blank=True, default="")
    named = models.JSONField(null=True)

    # Names and not users, so that an export means the same on another installation.
    recorded_by = models.CharField(max_length=150)
    recorded_at = models.DateTimeField(default=timezone.now)
    # For a correction: the time whose house rules and perks it keeps.
    ruled_at = models.DateTimeField(null=True, default=None)
    voided_by = models.CharField(max_length=150, blank=True)
    voided_at = models.DateTimeField(null=True)
    void_reason = models.TextField(blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "day", "number", "revision"], name="event_order"),
            models.Index(fields=["campaign", "kind", "day", "number"], name="event_kind"),
            models.Index(fields=["campaign", "recorded_at"], name="event_recorded"),
            models.Index(
                fields=["campaign", "voided_at"],
                condition=models.Q(voided_at__isnull=False),
                name="event_voided",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} on day {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.campaign_id, self.id])

    @property
    def moment(self) -> Moment:
        return Moment(self.day, self.number)

    @property
    def posted_at(self) -> Moment:
        return Moment(self.posted_day or self.day, self.posted_number or self.number)


class Link(Record):
    """An event's place in the history of one subject, and the state it left that subject in."""

    event = models.ForeignKey(Event, models.RESTRICT, related_name="links")
    subject = models.CharField(max_length=40)
    key = models.CharField(max_length=64)
    state = models.JSONField(null=True)
    day = models.PositiveIntegerField()
    number = models.PositiveIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "subject", "key", "day", "number"], name="link_order")
        ]

    def __str__(self) -> str:
        return f"{self.subject} {self.key}"
