"""What a Cryptic Alliance has beyond what any community does, and the ladders of NPCs."""

from django.db import models

from campaign.models import Community, Record


class Alliance(Record):
    """Today's terms follow the journal, starting from the first."""

    community = models.OneToOneField(Community, models.RESTRICT, related_name="+")
    first_terms = models.JSONField()
    terms = models.JSONField()

    def __str__(self) -> str:
        return f"Terms of {self.community_id}"


class NpcLadder(Record):
    """A stat block per rank. The last stands for every rank above it too."""

    community = models.OneToOneField(Community, models.RESTRICT, related_name="+")
    rungs = models.JSONField()

    def __str__(self) -> str:
        return f"NPCs of {self.community_id}"
