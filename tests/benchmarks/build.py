"""`python -m tests.benchmarks.build LINES CAMPAIGNS` fills an installation, and prints its ids."""

# ruff: noqa: E402

import json
import sys

import django

django.setup()

from django.conf import settings
from django.db import connection, transaction
from django.test import Client

from campaign.accounts.models import User
from campaign.accounts.services import issue_token
from campaign.core.changes.reading import latest_cursor
from campaign.core.journal.batches import Batch
from campaign.core.journal.recording import record
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.models import Role, Seat
from campaign.table.events import ClockMove
from campaign.table.inputs.campaigns import NewCampaign
from campaign.table.inputs.places import CommunityFields
from campaign.table.services.campaigns import create_campaign
from campaign.table.services.places import save_community
from characters.events import Combat, Foe
from characters.inputs import NewCharacter
from characters.rules.kinds import Kind
from characters.services.characters import create_character

PARTY = 6
DAYS = 1_000


def play(gm, player, lines):
    """A party of six from one town, which has fought until its ledgers have so many lines."""
    viewer = create_campaign(gm, NewCampaign(name="Ashfall Valley"))
    seat = Seat.objects.create(campaign=viewer.campaign, user=player, role=Role.PLAYER)
    haven = save_community(viewer, CommunityFields(name="Haven"))
    party = [
        create_character(
            viewer,
            NewCharacter(
                name=f"Rex {n}",
                kind=Kind.HUMANOID,
                adult=True,
                community=haven,
                player=None if n else seat,
            ),
        )
        for n in range(PARTY)
    ]
    fights = -(-lines // PARTY)
    foes = [Foe(name="android warriors", count=6, hit_points=20)]
    with locked(viewer):
        batch = Batch(viewer, record(viewer, ClockMove(day=DAYS)).event)
        days = (1 + n * (DAYS - 1) // fights for n in range(fights))
        ids = [batch.add(Combat(participants=party, foes=foes, day=day)).id for day in days]
        batch.post()
    return viewer.campaign, seat, party, ids[:3]


def build(lines, campaigns):
    gm, player = User.objects.get(username="gm"), User.objects.create_user("player")
    for n in range(1, campaigns):
        with transaction.atomic():
            other_gm, other_player = (
                User.objects.create_user(f"{who}-{n}") for who in ("gm", "player")
            )
            play(other_gm, other_player, lines=30)
    spare = create_campaign(gm, NewCampaign(name="For the floor's inserts")).campaign
    campaign, seat, party, first_events = play(gm, player, lines)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")  # as autovacuum would have, by now
    browser = Client()
    browser.force_login(player)
    seat.refresh_from_db()
    return {
        "campaign": campaign.id,
        "spare": spare.id,
        "party": [character.id for character in party],
        "first_events": first_events,
        "poll": f"/pulse/{seat.pulse}/{latest_cursor(Viewer.of(seat))}/",
        "changes": latest_cursor(Viewer.of(seat)),
        "gm": issue_token(user=gm, name="bench")[1],
        "player": issue_token(user=player, name="bench")[1],
        "session": [
            settings.SESSION_COOKIE_NAME,
            browser.cookies[settings.SESSION_COOKIE_NAME].value,
        ],
    }


if __name__ == "__main__":
    print(json.dumps(build(*map(int, sys.argv[1:]))))
