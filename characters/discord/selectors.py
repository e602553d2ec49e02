"""Tied channels, and what they are told: only what a player with no character may see."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from campaign.core.selectors.adventures import adventures
from campaign.core.viewer import Viewer
from campaign.rules.alphabet import plain
from campaign.rules.points import pretty
from campaign.webhooks.rules.news import News
from characters.discord.models import TieCode, TiedChannel
from characters.selectors import party
from characters.selectors.standings import StandingRow, standings_of
from characters.sheets.selectors.recaps import recap_of


@dataclass(frozen=True)
class Channel:
    id: str
    name: str
    snowflake: str


@dataclass(frozen=True)
class Code:
    code: str
    expires_at: datetime


def channels(viewer: Viewer) -> dict[str, Channel]:
    viewer.must_be_gm()
    tied = TiedChannel.objects.filter(campaign=viewer.campaign)
    return {each.id: Channel(each.id, each.name, each.snowflake) for each in tied}


def open_code(viewer: Viewer) -> Code | None:
    viewer.must_be_gm()
    codes = TieCode.objects.filter(campaign=viewer.campaign, expires_at__gt=timezone.now())
    return next((Code(each.code, each.expires_at) for each in codes), None)


def onlooker(snowflake: str) -> Viewer | None:
    tied = TiedChannel.objects.filter(snowflake=snowflake, campaign__deleted_at=None)
    return next((Viewer(each.campaign) for each in tied.select_related("campaign")), None)


def nameable(viewer: Viewer, command: str) -> Mapping[str, str]:
    """What a command may be asked about, by id. Adventures that closed last come first."""
    if command == "rank":
        return party.names(viewer)
    closed = [each for each in adventures(viewer).values() if each.closed]
    return {each.id: each.name for each in sorted(closed, key=lambda each: -(each.closed_day or 0))}


def matching(names: Mapping[str, str], typed: str) -> dict[str, str]:
    """Those that were picked from the list or typed in full; or else, typed in part."""
    words = plain(typed)
    exact = {key: name for key, name in names.items() if typed == key or words == plain(name)}
    return exact or {key: name for key, name in names.items() if words in plain(name)}


def ranks_of(viewer: Viewer, character: str) -> News:
    profile = party.profile(viewer, character)
    lines = [f"{_rank(row)}: {_progress(row)}" for row in standings_of(viewer, profile)]
    return News("", profile.name, {"Standing": lines or ["No community has heard of them yet."]})


def ranks_of_the_party(viewer: Viewer) -> News:
    lines = [
        f"{profile.name}: {', '.join(map(_rank, standings_of(viewer, profile))) or 'no standing'}"
        for profile in party.members(viewer).values()
        if profile.active
    ]
    return News("", f"{viewer.campaign.name}, day {viewer.campaign.day:,}", {"The party": lines})


def recap(viewer: Viewer, adventure: str) -> News:
    told = recap_of(viewer, adventure)
    return News("", f"{told.title}. {told.subtitle}", told.sections)


def _rank(row: StandingRow) -> str:
    return f"Rank {row.rank:,} with {row.community.name}"


def _progress(row: StandingRow) -> str:
    if row.next_rank_cost is None:
        return f"{pretty(row.points)} banked until the rite of passage"
    return f"{pretty(row.points)} points, {pretty(row.to_go)} to {row.next_title}"
