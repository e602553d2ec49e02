"""`python -m tests.stress.seating TABLES PLAYERS` seats players with a character each."""

# ruff: noqa: E402

import json
import sys

import django

django.setup()

from django.db import transaction
from django.test import Client

from campaign.accounts.models import User
from campaign.accounts.services import issue_token
from campaign.models import Role, Seat
from campaign.table.inputs.campaigns import NewCampaign
from campaign.table.inputs.places import CommunityFields
from campaign.table.services.campaigns import create_campaign
from campaign.table.services.places import save_community
from characters.inputs import NewCharacter
from characters.rules.kinds import Kind
from characters.services.characters import create_character


@transaction.atomic
def table(number, players):
    gm = User.objects.create_user(f"gm{number}")
    viewer = create_campaign(gm, NewCampaign(name=f"Table {number}"))
    haven = save_community(viewer, CommunityFields(name="Haven"))
    party, cookies = [], []
    for place in range(players):
        user = User.objects.create_user(f"player{number}-{place}")
        seat = Seat.objects.create(campaign=viewer.campaign, user=user, role=Role.PLAYER)
        new = NewCharacter(
            name=f"Rex {place}", kind=Kind.HUMANOID, adult=True, community=haven, player=seat
        )
        party.append(create_character(viewer, new).id)
        browser = Client()
        browser.force_login(user)
        cookies.append(browser.cookies.output(attrs=[], header="").strip())
    token = issue_token(user=gm, name="crowd")[1]
    ids = {"number": number, "id": viewer.campaign.id, "party": party}
    return ids | {"cookies": cookies, "token": token}


print(json.dumps([table(number, int(sys.argv[2])) for number in range(int(sys.argv[1]))]))
