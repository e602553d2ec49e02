"""What the group is told. Nothing is sent here: the queue is read instead."""

import json

import pytest

from campaign.webhooks.models import Delivery
from tests.support.table import foes
from tests.support.words import says

DISCORD = "https://discord.com/api/webhooks/1/token"
PROGRAM = "https://hooks.example/renown"


def told():
    return [json.loads(each.body) for each in Delivery.objects.order_by("created_at")]


def an_adventure(table, *party):
    trip = table.new("adventures/", name="The Lost Road", patron=table.haven)
    ambush = {"summary": "An ambush", "foes": [foes(6, 100)], "gm_note": "They were sent"}
    table.post("combats/", adventure=trip, participants=list(party), **ambush)
    return trip


def test_discord_gets_one_recap_when_the_adventure_closes(table):
    table.post("webhooks/", url=DISCORD)
    trip = an_adventure(table, table.adult(name="Inés"), table.adult(name="Tobin"))
    assert told() == []
    table.post(f"adventures/{trip}/close/")
    [message] = told()
    assert message["content"] == "The end of The Lost Road"
    assert {
        embed["title"]: set(embed["description"].split("\n")) for embed in message["embeds"]
    } == {
        "Deeds": {"An ambush"},
        "Status Points": {"Inés: +3,000 with Haven", "Tobin: +3,000 with Haven"},
        "New ranks": {"Inés is now Rank 2 with Haven", "Tobin is now Rank 2 with Haven"},
    }


def test_a_program_gets_each_type_by_itself(table, settings):
    settings.RENOWN_URL = "https://renown.example"
    table.post("webhooks/", url=PROGRAM)
    trip = an_adventure(table, ines := table.adult(name="Inés"))
    close = table.new(f"adventures/{trip}/close/")
    closed, ranked = told()
    whose = {
        "character": {"id": ines, "name": "Inés"},
        "community": {"id": table.haven, "name": "Haven"},
    }
    assert (closed["type"], ranked["type"]) == ("adventure.closed", "rank.reached")
    assert closed["data"]["url"] == f"https://renown.example/c/{table.id}/journal/{close}/"
    assert closed["data"]["adventure"] == {"id": trip, "name": "The Lost Road"}
    assert closed["data"]["lines"] == [whose | {"points": "6000.00"}]
    assert ranked["data"]["ranks"] == [whose | {"before": 1, "after": 2}]


@pytest.mark.parametrize("url", [DISCORD, PROGRAM])
def test_nothing_secret_is_told(table, url):
    order, lair = (
        table.alliance["restorationists"],
        table.new("communities/", name="Lair", hidden=True),
    )
    spy = table.adult(order, name="Inés", secret=True, cover=table.haven, player="ann")
    table.post("webhooks/", url=url)
    table.award(spy, order, 3_000)
    table.award(spy, lair, 3_000)
    assert told() == []

    trip = an_adventure(table, spy)
    table.award(spy, order, 50, adventure=trip, reason="Copied the map")
    table.post(f"adventures/{trip}/close/")
    everything = json.dumps(told())
    assert "An ambush" in everything
    for secret in (order, "Restorationists", "Copied the map", "They were sent"):
        assert secret not in everything


def test_only_a_new_rank_that_was_really_earned_is_news(table):
    table.post("webhooks/", url=DISCORD, topics=["rank.reached"])
    rex = table.adult(table.haven, rank=3)
    table.award(rex, table.haven, 11_999)
    table.preview("awards/", type="special", characters=[rex], points=1, reason="Nearly")
    assert told() == []
    table.void(table.award(rex, table.haven, 1))
    assert [message["content"] for message in told()] == ["Rex is now Rank 4 with Haven"]


def test_a_webhook_hears_only_what_it_asked_for_and_only_while_it_is_on(table):
    table.post("webhooks/", url=PROGRAM, topics=["rank.reached"])
    table.post("webhooks/", url=PROGRAM, active=False)
    table.post(f"adventures/{an_adventure(table, table.adult())}/close/")
    assert [message["type"] for message in told()] == ["rank.reached"]


def test_a_turn_in_is_told_once_and_does_not_name_an_unidentified_artifact(table):
    table.post("webhooks/", url=PROGRAM, topics=["artifact.turned_in"])
    rex = table.adult(table.haven)
    found = {"catalog": "laser-rifle", "identified": False, "appearance": "a long tube"}
    rifle = table.new("artifacts/", holder=rex, **found)
    gift = {"artifact": rifle, "character": rex, "community": table.haven}
    table.post(f"events/{table.new('turn-ins/', **gift)}/amend/", **gift)
    [message] = told()
    assert "a long tube" in message["data"]["headline"]
    assert not says(json.dumps(message), "laser")
    assert [line["character"]["name"] for line in message["data"]["lines"]] == ["Rex"]


def test_a_rank_that_follows_from_an_unseen_event_is_told(table):
    order = table.alliance["brotherhood-of-thought"]
    recruiter = table.adult(order, name="Inés")
    table.award(recruiter, order, 2_999)
    seeker = table.adult(table.haven, rank=3)
    table.post("webhooks/", url=PROGRAM)
    attempt = {"character": seeker, "alliance": order, "chance": 100, "recruiter": recruiter}
    table.post("join-attempts/", **attempt)
    [ranked] = told()
    assert ranked["data"]["event"]["kind"] == "recruitment"
    assert [each["after"] for each in ranked["data"]["ranks"]] == [2]
