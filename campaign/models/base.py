"""What all of a campaign's tables have in common."""

import base64
import secrets

from django.db import models

ID_LENGTH = 16


def new_id() -> str:
    """Random, because a gap in a sequence would tell a player that something is hidden."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


class Record(models.Model):
    """A row that belongs to one campaign, and goes when the campaign is purged."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    campaign = models.ForeignKey("campaign.Campaign", models.CASCADE, related_name="+")

    class Meta:
        abstract = True
