import secrets

from django.db import models
from django.urls import reverse

from campaign.models import Record


def new_code() -> str:
    return secrets.token_urlsafe(18)


class PartyLink(Record):
    """Shows the party page to whoever has it. A campaign has one or none."""

    exported = False

    code = models.CharField(max_length=32, default=new_code, unique=True)

    class Meta:
        ordering = ["code"]
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_party_link")]

    def __str__(self) -> str:
        return "Party link"

    def get_absolute_url(self) -> str:
        return reverse("public-party", args=[self.code])
