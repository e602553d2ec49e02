"""Tying a channel to a campaign, and untying it."""

from django.conf import settings
from django.utils import timezone

from campaign.core.locking import locked
from campaign.core.saving import row_of
from campaign.core.viewer import Viewer
from campaign.models import Campaign
from campaign.rules.limits import NAME_LENGTH
from campaign.rules.refusals import Refusal
from characters.discord.models import TieCode, TiedChannel
from characters.discord.rules import CODE_LASTS


def new_code(viewer: Viewer) -> None:
    """It takes the place of any earlier one."""
    viewer.must_be_gm()
    if not settings.RENOWN_DISCORD_PUBLIC_KEY:
        raise Refusal("discord_off", "Whoever runs this server has not set up Discord commands.")
    with locked(viewer):
        TieCode.objects.filter(campaign=viewer.campaign).delete()
        TieCode.objects.create(campaign=viewer.campaign, expires_at=timezone.now() + CODE_LASTS)


def tie(code: str, snowflake: str, name: str) -> Campaign:
    unknown = Refusal(
        "unknown_code", "That code is wrong, used or too old. The GM can make another."
    )
    codes = TieCode.objects.filter(
        code=code.lower(), expires_at__gt=timezone.now(), campaign__deleted_at=None
    )
    if (found := codes.first()) is None:
        raise unknown
    with locked(Viewer(found.campaign)):
        if not codes.delete()[0]:  # someone else typed it first
            raise unknown
        tied = TiedChannel.objects.filter(snowflake=snowflake)
        if tied.filter(campaign__deleted_at=None).exclude(campaign=found.campaign).exists():
            raise Refusal(
                "tied", "This channel is tied to another campaign, whose GM can untie it."
            )
        tied.delete()
        TiedChannel.objects.create(
            campaign=found.campaign, snowflake=snowflake, name=name[:NAME_LENGTH]
        )
    return found.campaign


def untie(viewer: Viewer, key: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        row_of(TiedChannel, viewer, key).delete()
