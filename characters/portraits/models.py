from django.db import models

from campaign.models import Record
from characters.models import Character


class Portrait(Record):
    """In the database, so that backups and campaign files hold it."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
    digest = models.SlugField(db_index=False)  # in its address, so that a new one is fetched
    image = models.BinaryField()

    def __str__(self) -> str:
        return f"Portrait of {self.character_id}"
