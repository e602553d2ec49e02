from collections.abc import Sequence

from django.conf import settings

from campaign.core.inputs import Choice, Flag, Many, Name, Shape, ask
from campaign.webhooks.models import URL_LENGTH
from campaign.webhooks.rules.addresses import target_of
from campaign.webhooks.rules.news import Format, Topic

FORMATS: dict[str, str] = {Format.DISCORD.value: "Discord", Format.JSON.value: "Signed JSON"}
TOPICS: dict[str, str] = {
    Topic.ADVENTURE_CLOSED.value: "Closed adventures",
    Topic.RANK_REACHED.value: "New ranks",
    Topic.ARTIFACT_TURNED_IN.value: "Turn-ins",
    Topic.EVENT_CORRECTED.value: "Corrections",
}


class WebhookFields(Shape):
    url: str = ask(
        Name,
        max_length=URL_LENGTH,
        label="Address",
        hint="In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.",
    )
    name: str = ask(Name, default="", style={"placeholder": "The address's host"})
    topics: Sequence[str] = ask(
        Many, of=Choice(of=TOPICS), default=tuple(TOPICS), allow_empty=False, label="Tell it of"
    )
    format: str | None = ask(
        Choice, of=FORMATS, default=None, style={"blank": "Tell by the address"}
    )
    active: bool = ask(Flag, default=True, label="Switched on")

    def __post_init__(self) -> None:
        target_of(self.url, allow_private=settings.RENOWN_WEBHOOK_ALLOW_PRIVATE)
