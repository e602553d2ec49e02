"""Turn-ins, loans and purses. All of them follow the journal."""

from django.db import models

from artifacts.models.artifacts import Artifact
from artifacts.rules.purses import PARTY
from campaign.models import Base, Campaign, Community, Event, Record
from campaign.models.base import RecordQuerySet
from campaign.rules.limits import NAME_LENGTH
from campaign.rules.outcomes import About
from characters.models import Character


class Dealing(models.Model):
    """Between a character and a community. It goes by the id of the event that began it."""

    event = models.OneToOneField(Event, models.RESTRICT, primary_key=True, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.RESTRICT, related_name="+")
    community = models.ForeignKey(Community, models.RESTRICT, related_name="+")
    quantity = models.PositiveIntegerField()
    day = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    void = models.BooleanField(default=False)

    objects = RecordQuerySet.as_manager()  # so that the change log hears of an update

    class Meta:
        abstract = True
        ordering = ["day", "number", "event__revision"]

    @property
    def id(self) -> str:
        return self.event_id

    @property
    def about(self) -> About:
        """It is as secret as the character's standing with the community."""
        return About(self.character_id, self.community_id)


class GiftState(models.TextChoices):
    PAID = "paid"
    UNKNOWN = "unknown"
    DISCOVERED = "discovered"


class Gift(Dealing):
    artifact = models.ForeignKey(Artifact, models.RESTRICT, related_name="+")
    state = models.CharField(max_length=10, choices=GiftState, default=GiftState.PAID)

    def __str__(self) -> str:
        return f"Turn-in on day {self.day}"


class Loan(Dealing):
    base = models.ForeignKey(Base, models.RESTRICT, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    price = models.PositiveBigIntegerField()  # of all that was lent
    outcome = models.CharField(max_length=10, blank=True)  # none while it is out
    debt = models.PositiveBigIntegerField(default=0)  # still unpaid

    def __str__(self) -> str:
        return f"Loan on day {self.day}"

    @property
    def out(self) -> bool:
        return not (self.void or self.outcome)


class Purse(Record):
    """A character's domars or, with no character, the party's."""

    character = models.OneToOneField(Character, models.RESTRICT, null=True, related_name="+")
    domars = models.BigIntegerField(default=0)

    class Meta:
        ordering = ["character__created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(character=None), name="one_party_purse"
            )
        ]

    def __str__(self) -> str:
        return f"Purse of {self.character_id or 'the party'}"

    @property
    def owner(self) -> str:
        return self.character_id or PARTY
