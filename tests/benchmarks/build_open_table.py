"""`python -m tests.benchmarks.build_open_table` plays a big campaign, and prints its pages."""

# ruff: noqa: E402

import json
import random
from itertools import cycle

import django

django.setup()

from django.db import connection
from django.test import Client

from artifacts.inputs import NewArtifact
from artifacts.rules.catalog import CATALOG
from artifacts.services.artifacts import add_artifact
from campaign.accounts.models import User
from campaign.accounts.services import issue_token
from campaign.core.inputs import parse
from campaign.core.journal.batches import Batch
from campaign.core.journal.recording import record
from campaign.core.locking import locked
from campaign.models import Role, Seat
from campaign.table.events import ClockMove
from campaign.table.inputs.adventures import AdventureFields
from campaign.table.inputs.campaigns import NewCampaign
from campaign.table.inputs.places import BaseFields, CommunityFields
from campaign.table.services.adventures import closing, save_adventure
from campaign.table.services.campaigns import create_campaign
from campaign.table.services.places import save_base, save_community
from characters.events import Combat, Foe
from characters.inputs import NewCharacter
from characters.models import Line
from characters.rules.kinds import Kind
from characters.services.characters import create_character
from tests.access import GM, routes
from tests.support.walking import endpoints

PLAYERS, CHARACTERS, TOWNS, ADVENTURES, STACKS, LINES = 20, 80, 12, 150, 600, 20_000
chance = random.Random(1)


def gather(viewer):
    """Twelve towns beside the thirteen alliances, and the characters who live in them."""
    users = [User.objects.create_user(f"player{n}") for n in range(PLAYERS)]
    seats = [Seat.objects.create(campaign=viewer.campaign, user=u, role=Role.PLAYER) for u in users]
    towns = [save_community(viewer, CommunityFields(name=f"Town {n}")) for n in range(TOWNS)]
    for town in towns:
        save_base(viewer, BaseFields(community=town, name=f"{town} mill", tech_level=3))
    shared = {"kind": Kind.HUMANOID, "adult": True}
    cast = [
        create_character(
            viewer, NewCharacter(name=f"Rex {n}", community=town, player=seat, **shared)
        )
        for n, town, seat in zip(range(CHARACTERS), cycle(towns), cycle(seats))
    ]
    return users[0], towns, cast


def fight(party, **more):
    name = f"{chance.choice(['glow', 'iron', 'marsh', 'ash'])} wolves {chance.randrange(20)}"
    foes = [Foe(name=name, count=chance.randint(1, 6), hit_points=chance.randint(5, 40))]
    return Combat(participants=party, foes=foes, **more)


def play(viewer, towns, cast):
    """Each adventure has three fights. More, between them, fill the ledgers."""
    entries = cycle(CATALOG)
    for n in range(1, ADVENTURES + 1):
        with locked(viewer):
            moved = record(viewer, ClockMove(day=7 * n + 1)).event
            party = [cast[0], *chance.sample(cast[1:], 5)] if n % 3 else chance.sample(cast, 6)
            trip = save_adventure(viewer, AdventureFields(name=f"Trip {n}", patron=towns[n % 3]))
            for _ in range(3):
                record(viewer, fight(party, adventure=trip))
            for holder in party[: STACKS // ADVENTURES]:
                loot = {"catalog": next(entries), "holder": holder.id, "adventure": trip.id}
                add_artifact(viewer, parse(NewArtifact, loot | {"gm_note": f"Trip {n}"}, viewer))
            if n < ADVENTURES:
                record(viewer, closing(viewer, trip.id))
            batch = Batch(viewer, moved)
            for _ in range((LINES * n // ADVENTURES - Line.objects.count()) // len(party)):
                batch.add(fight(party))
            batch.post()


def pages(campaign):
    """Each page's name and address, about the first, a middle and the last thing that it can be."""
    listed = routes()
    for endpoint in (each for each in endpoints() if each.in_campaign and not each.is_api):
        if (route := listed[endpoint.name]).read:
            things = route.arguments(campaign)
            if endpoint.name not in ("record", "request-new"):
                things = dict.fromkeys(things[:2] + things[len(things) // 2 :][:1] + things[-1:])
            for thing in things:
                yield endpoint.name, endpoint.url(campaign, thing), route.read == GM


def cookie(user):
    browser = Client()
    browser.force_login(user)
    return browser.cookies.output(attrs=[], header="").strip()


def build():
    gm = User.objects.get(username="gm")
    viewer = create_campaign(gm, NewCampaign(name="The open table"))
    player, towns, cast = gather(viewer)
    play(viewer, towns, cast)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")  # as autovacuum would have, by now
    return {
        "campaign": viewer.campaign.id,
        "pages": list(pages(viewer.campaign)),
        "cookies": {"gm": cookie(gm), "player": cookie(player)},
        "token": issue_token(user=player, name="bench")[1],
    }


if __name__ == "__main__":
    print(json.dumps(build()))
