"""The two homes. Rank 2 costs 3,000 points."""

from datetime import datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaign.models import Seat
from campaign.webhooks.models import Webhook
from tests.characters.robots.workshop import RUNNER
from tests.support.forms import gm_hiding_secrets
from tests.support.table import foes


@pytest.fixture
def later(monkeypatch):
    """A clock that runs on, and that the models' defaults read too."""

    class Clock(datetime):
        ahead = timedelta()

        @classmethod
        def now(cls, tz):
            return datetime.now(tz) + cls.ahead

    def later(**wait):
        Clock.ahead += timedelta(**wait)

    monkeypatch.setattr(timezone, "datetime", Clock)
    return later


@pytest.fixture
def rex(table, later):
    """Ann's character, whom she last saw two hours ago, with 400 points."""
    rex = table.adult(table.haven, player="ann")
    table.favour = table.award(rex, table.haven, 400)
    visit(table)
    later(hours=2)
    return rex


def visit(table, by="ann", **more):
    """As a browser does: it fetches the page, which then says that it was seen."""
    page = table.browser(by).get(table.url("home/"))
    table.browser(by).post(table.url("home/"), {"cursor": page.context["seen"], **more})
    return page


def deeds(table):
    return [
        (each["correction"], each["reason"], *[(a["was"], a["points"]) for a in each["amounts"]])
        for each in table.get("news/", by="ann")["deeds"]
    ]


def moves(table):
    found = table.get("news/", by="ann")["moves"]
    return [(each["rank_before"], each["standing"]["rank"], each["points"]) for each in found]


def test_points_and_ranks_since_the_last_visit(table, rex):
    assert deeds(table) == moves(table) == []
    table.award(rex, table.haven, 2_700, reason="Held the ford")
    table.award(table.adult(table.haven, player="bob"), table.haven, 5)
    assert deeds(table) == [("", "", ("0.00", "2700.00"))]
    assert moves(table) == [(1, 2, "2700.00")]
    assert "Rex is now Rank 2" in table.page("home/", by="ann")


def test_news_outlasts_a_reload_and_a_refresh_but_not_the_visit(table, rex, later):
    table.award(rex, table.haven, 10, reason="Held the ford")
    assert "Held the ford" in visit(table).text
    later(minutes=40)
    assert "Held the ford" in visit(table).text
    later(hours=5)
    refresh = table.browser("ann").get(table.url("home/"), headers={"HX-Target": "page"})
    assert "Held the ford" in refresh.text
    assert "Nothing new" in visit(table).text


def test_got_it_clears_only_what_was_shown(table, rex):
    table.award(rex, table.haven, 10)
    cursor = table.get("news/", by="ann")["cursor"]
    table.award(rex, table.haven, 20)
    assert table.refusal("news/", by="ann", cursor=cursor, read=True) == "more_news"
    assert len(deeds(table)) == 2
    visit(table, read="on")
    assert deeds(table) == moves(table) == []


def test_neither_a_get_nor_a_gm_who_looks_as_the_player_uses_news_up(table, rex, later):
    table.award(rex, table.haven, 10, reason="Held the ford")
    with CaptureQueriesContext(connection) as queries:
        table.page("home/", by="ann")
    assert {each["sql"].split()[0] for each in queries} == {"SELECT"}

    seat = Seat.objects.get(campaign=table.id, user__username="ann")
    table.browser().post(table.url("lens/"), {"lens": seat.id})
    page = visit(table, by="gm", read="on")
    assert "Held the ford" in page.text
    assert 'id="seen"' not in page.text
    later(days=1)
    assert "Held the ford" in table.page("home/", by="ann")


def test_a_void_says_why_and_by_how_much(table, rex):
    table.void(table.favour, reason="It was Tam's")
    assert deeds(table) == [("voided", "It was Tam's", ("400.00", "0.00"))]
    assert moves(table) == [(1, 1, "-400.00")]
    assert "−400" in table.page("home/", by="ann")


def amend(table, event, **fields):
    typed = table.get(f"events/{event}/")["input"] | fields
    return table.new(f"events/{event}/amend/", **typed)


def test_two_amendments_are_one_correction(table, rex):
    amend(table, amend(table, table.favour, points=900), points=300)
    assert deeds(table) == [("amended", "", ("400.00", "300.00"))]


def test_a_busy_night_does_not_crowd_out_a_correction(table, rex):
    amend(table, table.favour, points=300)
    for _ in range(9):
        table.award(rex, table.haven, 1)
    assert deeds(table)[8:] == [("amended", "", ("400.00", "300.00"))]
    assert moves(table) == [(1, 1, "-91.00")]


def test_an_amendment_for_someone_else_is_no_news(table, rex):
    amend(table, table.favour, characters=[rex, table.adult(table.haven)])
    assert deeds(table) == []


def test_a_deed_is_news_when_its_adventure_closes_and_when_that_is_voided(table, rex, later):
    trip = table.new("adventures/", name="The ford")
    table.post("combats/", adventure=trip, participants=[rex], foes=[foes(1, 30)])
    assert deeds(table) == []
    visit(table)
    later(hours=2)
    close = table.new(f"adventures/{trip}/close/")
    ((_, _, (_, points)),) = deeds(table)
    visit(table)
    later(hours=2)
    table.void(close, reason="Too soon")
    assert deeds(table) == [("voided", "Too soon", (points, "0.00"))]


def test_a_hidden_community_takes_no_place_among_the_latest(table, rex):
    cult = table.new("communities/", name="The Drowned", hidden=True)
    table.award(rex, table.haven, 1)
    for _ in range(9):
        table.award(rex, cult, 5_000)
    assert deeds(table) == [("", "", ("0.00", "1.00"))]
    assert moves(table) == [(1, 1, "1.00")]
    assert not table.get("news/", by="ann")["more_deeds"]


def test_answers_to_requests_are_news_once(table, rex):
    table.post("opening-balances/", character=rex, community=table.haven, rank=3, points=0)
    asking = {"character": rex, "alliance": table.alliance["seekers"]}
    asked = table.new("requests/join-attempts/", by="ann", **asking)
    assert "Waiting for the GM" in table.page("home/", by="ann")
    table.call("POST", f"requests/{asked}/decline/", 200, {"reason": "Not in winter"})
    assert "Not in winter" in visit(table, read="on").text
    assert "Not in winter" not in table.page("home/", by="ann")


def test_what_the_next_rank_gives(table, rex):
    (ahead,) = table.list(f"characters/{rex}/next-ranks/", by="ann")
    assert ahead["to_go"] == "2600.00"
    assert {each["effect"]: (each["now"], each["then"]) for each in ahead["gains"]} == {
        "charisma": (11, 12),
        "shopping_bonus": (2, 4),
        "borrow_limit_gold": (100, 200),
        "shelter_nights": (1, 2),
        "research_modifier": (-2, -4),
    }
    table.call("GET", f"characters/{rex}/next-ranks/", 404, by="bob")


def test_several_characters_share_one_home(table, rex):
    zed = table.adult(table.haven, name="Zed", player="ann")
    table.award(zed, table.haven, 10, reason="Held the ford")
    browser = table.browser("ann")
    assert browser.get(table.url("home/")).context["character"].id == rex
    assert "Held the ford" in table.page("home/", by="ann")
    assert browser.get(table.url(f"home/?character={zed}")).context["character"].id == zed
    table.post("fates/", character=rex, state="dead")
    assert browser.get(table.url("home/")).context["character"].id == zed


def test_someone_with_one_campaign_lands_in_it(table):
    assert table.browser().get("/").url == table.url("home/")
    assert 'href="/campaigns/"' in table.page("home/")
    assert "Start a campaign" in table.page("/campaigns/")
    table.post("/api/v1/campaigns/", name="Another")
    assert "Another" in table.browser().get("/").text


def test_close_to_a_rank_is_three_quarters_of_its_cost(table):
    for name, points in (("Far", 2_249), ("Near", 2_250), ("Nearest", 2_999)):
        table.award(table.adult(table.haven, name=name), table.haven, points)
    close = table.list("standings/close-to-a-rank/")
    assert [each["character_name"] for each in close] == ["Nearest", "Near"]


def test_the_gms_home_has_what_waits_and_none_of_its_secrets_while_hiding(table):
    table.award(table.adult(table.haven, name="Shade", hidden=True), table.haven, 2_900)
    table.post("adventures/", name="The vault", planned=True)
    table.post("adventures/", name="The ford")
    table.post("robot-designs/", by="bob", name="Tin", parts=RUNNER)
    table.post("claims/proposals/", by="ann", name="Wren", kind="humanoid")
    for name, answer in (("Broken hook", "410 Gone"), ("Sound hook", "")):
        hook = {"name": name, "url": "http://127.0.0.1/", "stopped_by": answer}
        Webhook.objects.create(campaign=table.campaign, format="json", **hook)
    words = ["Shade", "The vault", "The ford", ">Tin<", "Wren", "Broken hook", "Sound hook"]

    shown = table.page("home/")
    hiding = gm_hiding_secrets(table.campaign).send("GET", table.url("home/")).text
    assert [each for each in words if each not in shown] == ["Sound hook"]
    assert [each for each in words if each in hiding] == ["The ford"]
