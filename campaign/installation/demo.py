"""The demo campaign. Each app's `demo` module plays its own part of it, through the services."""

import random
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from django.db import transaction

from campaign.accounts.models import User
from campaign.core.journal.commands import Command
from campaign.core.journal.recording import record
from campaign.core.viewer import Viewer
from campaign.models import Event, Role, Seat
from campaign.table.events import ClockMove
from campaign.table.inputs.campaigns import NewCampaign
from campaign.table.services.campaigns import create_campaign


@dataclass
class Demo:
    gm: Viewer
    player: Seat
    cast: dict[str, Any] = field(default_factory=dict)  # rows that later parts need, by name
    chance: random.Random = field(default_factory=lambda: random.Random(2471))

    def record(self, command: Command) -> Event:
        return record(self.gm, command, chance=self.chance).event

    def wait(self, days: int) -> None:
        self.record(ClockMove(day=self.gm.campaign.day + days))


@transaction.atomic
def ensure_demo() -> tuple[User, User]:
    """The demo's GM and its player. The first call makes them, and plays the campaign."""
    users = list(User.objects.filter(is_demo=True).order_by("id"))
    if users:
        return users[0], users[1]
    gm, player = _demo_user("demo-gm"), _demo_user("demo-player")
    play_demo(gm, player)
    return gm, player


def play_demo(gm: User, player: User) -> Demo:
    viewer = create_campaign(gm, NewCampaign(name="Ashfall Valley"))
    demo = Demo(
        viewer, Seat.objects.create(campaign=viewer.campaign, user=player, role=Role.PLAYER)
    )
    for app in settings.RENOWN_APPS:
        if app != __package__ and find_spec(f"{app}.demo"):
            import_module(f"{app}.demo").play(demo)
    return demo


def _demo_user(name: str) -> User:
    while User.objects.named(name).exists():
        name += "_"
    return User.objects.create_user(name, is_demo=True)
