"""Characters, and who belongs where."""

from datetime import datetime

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.models import Community, Event, Record, Seat, SoftDeletable
from campaign.rules.limits import NAME_LENGTH
from campaign.rules.time import Moment
from characters.rules.kinds import State
from characters.rules.membership import Belonging


class Belongs(Record):
    """The fields of a membership. With no community, it is a wanderer's."""

    community = models.ForeignKey(Community, models.RESTRICT, null=True, related_name="+")
    secret = models.BooleanField(default=False)
    cover = models.ForeignKey(Community, models.RESTRICT, null=True, related_name="+")

    class Meta:
        abstract = True

    @property
    def belonging(self) -> Belonging:
        return Belonging(self.community_id, self.secret, self.cover_id)


class Character(Belongs, SoftDeletable):
    """`state`, the rite and the membership are today's, and follow the journal."""

    name = models.CharField(max_length=NAME_LENGTH)
    kind = models.CharField(max_length=20)
    charisma = models.PositiveSmallIntegerField(default=10)
    player = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    notes = models.TextField(blank=True)
    gm_note = models.TextField(blank=True, default="")
    npc = models.BooleanField(default=False)  # not of the party: a contact, or a villain
    hidden = models.BooleanField(default=False)  # from all but its player and the GM
    revealed_at = models.DateTimeField(null=True)
    state = models.CharField(max_length=10, default=State.ACTIVE.value)
    born_adult = models.BooleanField(default=False)
    rite_day = models.PositiveIntegerField(null=True)
    rite_number = models.PositiveIntegerField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.campaign_id, self.id])

    @property
    def appeared_at(self) -> datetime:
        """When the table first knew of them."""
        return self.revealed_at or self.created_at

    @property
    def rite(self) -> Moment | None:
        """When they came of age, if they have."""
        return None if self.rite_day is None else Moment(self.rite_day, self.rite_number or 0)


class Membership(Belongs):
    """One period of a character's history. The first has no event, and is before all else."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="memberships")
    event = models.ForeignKey(Event, models.RESTRICT, null=True, related_name="+")
    day = models.PositiveIntegerField(default=0)
    number = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["day", "number"]

    def __str__(self) -> str:
        return f"{self.character_id} in {self.community_id} from day {self.day}"


class Mention(Record):
    """An event is about this character, and perhaps about their standing with this community."""

    event = models.ForeignKey(Event, models.RESTRICT, related_name="mentions")
    character = models.ForeignKey(Character, models.RESTRICT, related_name="+")
    community = models.ForeignKey(
        Community, models.RESTRICT, null=True, related_name="+", db_index=False
    )
    private = models.BooleanField(default=False)  # for the character's player and the GM alone

    def __str__(self) -> str:
        return f"{self.character_id} in {self.event_id}"
