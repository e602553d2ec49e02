"""Correcting a mistyped day, and what is left on the days that the clock gives up."""

import copy

import pytest

from campaign.archive.backups import back_up, restore
from campaign.models import Campaign
from campaign.rules.mistyped_days import Slip, find_slip, kept_places
from characters.models import Line
from characters.services.verify import verify
from tests.campaign.archive.copies import exported, restored
from tests.characters.robots.workshop import in_play
from tests.support.table import Table, foes, user

PATH = "clock/corrections/"


def correct(table, day):
    foreseen = table.preview(PATH, day=day)
    assert table.call("POST", PATH, 200, {"day": day}) == foreseen
    assert (table.get("")["day"], verify(table.viewer())) == (day, [])
    return foreseen


def ledger(table, character):
    lines = table.list(f"characters/{character}/ledger/")
    return [(line["day"], line["points"], line["void"]) for line in lines]


def moves(table):
    events = table.list("events/?kind=clock")
    return [(e["result"]["from"], e["result"]["to"]) for e in events if e["state"] == "posted"][
        ::-1
    ]


@pytest.fixture
def night(table):
    """Rex earns 5 on day 30, and 100 in a night that is closed on day 460 for 46."""
    rex = table.adult(table.haven, player="ann")
    table.clock(30)
    table.award(rex, table.haven, 5)
    trip = table.new("adventures/", name="The vault")
    table.post("combats/", adventure=trip, participants=[rex], foes=[foes(1, 10)])
    table.clock(460)
    table.post(f"adventures/{trip}/close/")
    return rex, trip


@pytest.mark.parametrize(
    ("days", "really", "slip"),
    [
        ([1, 30, 460], 46, Slip(460, 46)),
        ([1, 30, 460, 461], 47, Slip(460, 46)),
        ([1, 30, 34], 43, Slip(34, 43)),
        ([460, 462], 48, Slip(460, 46)),
    ],
)
def test_the_slip_is_the_last_move_that_was_long_enough(days, really, slip):
    assert find_slip(days, really=really) == slip


def test_days_that_the_clock_went_back_from_do_not_count():
    assert kept_places([1, 30, 43, 34, 40]) == [0, 1, 3, 4]


def test_a_night_closed_on_the_wrong_day_moves_and_keeps_its_points(table, night):
    rex, trip = night
    (error,) = table.call("POST", "clock/", 409, {"day": 46})["errors"]
    assert "Correct the day" in error["detail"]
    table.patch("", house_rules={"points_per_hit_point": 20})
    events = {each["id"] for each in table.list("events/") if each["kind"] != "clock"}

    corrected = correct(table, 46)
    assert (corrected["wrong"], corrected["right"]) == (460, 46)
    assert ledger(table, rex) == [(46, "100.00", False), (30, "5.00", False)]
    assert table.get(f"adventures/{trip}/")["closed_day"] == 46
    assert moves(table) == [(1, 30), (30, 46)]
    assert max(each["day"] for each in table.list("events/?minor=true")) == 46
    assert events == {each["id"] for each in table.list("events/") if each["kind"] != "clock"}
    assert table.refusal(PATH, day=46) == "already_today"


def test_play_and_further_corrections_go_on_from_there(table, night):
    rex, trip = night
    correct(table, 64)
    correct(table, 46)
    table.clock(50)
    table.award(rex, table.haven, 1)
    table.void(table.list("events/?kind=close")[0]["id"])
    table.post(f"adventures/{trip}/close/")
    assert ledger(table, rex) == [
        (50, "1.00", False),
        (46, "100.00", False),
        (46, "100.00", True),
        (30, "5.00", False),
    ]
    assert (table.standing(rex, table.haven), verify(table.viewer())) == ((1, "106.00"), [])


def test_later_days_keep_their_distance_and_their_order(table):
    rex = table.adult(table.haven, rank=3)
    base = table.new("bases/", community=table.haven, name="Gate", tech_level=3)
    table.clock(460)
    loan = table.new("loans/", character=rex, base=base, name="Rope", price=1, tech_level=1)
    table.post("join-attempts/", character=rex, alliance=table.alliance["healers"], roll=100)
    table.clock(463)
    table.post("loan-returns/", loan=loan, outcome="returned")
    table.post("ejections/", character=rex)
    table.award(rex, table.haven, 5, day=459)

    correct(table, 49)
    assert moves(table) == [(1, 46), (46, 49)]
    assert ledger(table, rex)[0] == (46, "5.00", False)
    assert table.list(f"characters/{rex}/memberships/")[-1]["from_day"] == 49
    prospects = {each["alliance"]: each for each in table.list(f"characters/{rex}/prospects/")}
    assert prospects[table.alliance["healers"]]["refusal"]["from_day"] == 46 + 30


def test_a_robot_is_as_if_the_right_day_had_been_typed(table):
    def played(table, typed):
        robot = in_play(table)
        table.patch(f"robots/{robot}/", upkeep="power")
        table.clock(typed)
        table.post("robot-damage/", character=robot, hit_points=20)
        return robot

    twin = Table()
    robot, other = played(table, 64), played(twin, 46)
    correct(table, 46)
    sheet, expected = table.get(f"robots/{robot}/"), twin.get(f"robots/{other}/")
    differ = {name for name in expected if sheet[name] != expected[name]}
    assert differ <= {"id", "character", "design"}


def test_gear_wears_only_for_the_right_days_since_it_was_taken_up(db):
    table = Table(gear_points=True)
    early, late = table.adult(name="Early"), table.adult(name="Late")
    lathe = [{"name": "Lathe", "category": "tools", "caliber": 3}]
    table.post("equippings/", character=early, items=lathe)
    table.clock(64)
    table.post("equippings/", character=late, items=lathe)
    correct(table, 46)
    loadouts = (table.get(f"characters/{each}/loadout/") for each in (early, late))
    assert [each["categories"]["tools"]["items"][0]["wear"] for each in loadouts] == [45, 0]


def test_a_mistyped_first_day_is_corrected_too(table):
    rows = [{"name": "Rex", "kind": "humanoid", "community": table.haven, "points": 7}]
    rex = table.post("move-in/", day=460, rows=rows)["characters"][0]["id"]
    table.clock(462)
    correct(table, 48)
    assert (ledger(table, rex), moves(table)) == ([(46, "7.00", False)], [(46, 48)])


def test_a_day_typed_too_low_or_for_today_is_corrected(table):
    rex = table.adult(table.haven)
    table.clock(34)
    table.award(rex, table.haven, 5)
    correct(table, 43)
    assert (ledger(table, rex), moves(table)) == ([(43, "5.00", False)], [(1, 43)])
    correct(table, 1)
    assert (ledger(table, rex), moves(table)) == ([(1, "5.00", False)], [])


def test_what_could_not_have_happened_on_the_right_day_is_named_and_nothing_moves(table):
    attempt = {"character": table.adult(table.haven, rank=3), "alliance": table.alliance["healers"]}
    table.post("join-attempts/", **attempt, roll=100)
    table.clock(200)
    table.post("join-attempts/", **attempt, roll=100)
    (error,) = table.call("POST", PATH, 409, {"day": 20})["errors"]
    assert (error["code"], "turned Rex away" in error["detail"]) == ("cannot_move", True)
    assert table.get("")["day"] == 200


def test_a_move_that_was_gone_back_on_never_returns_to_the_journal(table):
    for day in (43, 34, 45):
        table.clock(day)
    assert "to day 43" not in table.page("journal/")
    assert "to day 43" in table.page("journal/?minor=on")


def test_what_was_voided_on_days_given_up_heads_no_ledger(table, night):
    rex, trip = night
    table.void(table.list("events/?kind=close")[0]["id"])
    table.clock(46)
    table.post(f"adventures/{trip}/close/")
    assert ledger(table, rex)[:2] == [(46, "100.00", False), (46, "100.00", True)]
    assert verify(table.viewer()) == []


def test_the_clocks_page_leads_to_it(table, night):
    assert table.url("clock/correct/") in table.page("record/clock/")
    page = table.submit("clock/correct/", {"day": 46, "action": "preview"}).text
    assert "Day 460 was typed for day 46" in page
    assert table.submit("clock/correct/", {"day": 46}).status_code == 302
    assert table.get("")["day"] == 46


def test_a_correction_survives_a_campaign_file(table, night):
    correct(table, 46)
    moved = copy.copy(table)
    moved.id = restored(exported(table.campaign), user("gm")).id
    (rex,) = moved.list("characters/")
    assert ledger(moved, rex["id"]) == ledger(table, night[0])
    correct(moved, 45)
    assert ledger(moved, rex["id"]) == [(45, "100.00", False), (30, "5.00", False)]


@pytest.mark.django_db(transaction=True)
def test_no_line_was_changed_and_a_backup_holds_them_all(table, night, tmp_path, settings):
    announced = list(Line.stored.order_by("id").values())
    correct(table, 46)
    settings.DATA_DIR = tmp_path
    back_up(path := tmp_path / "renown.zip")
    Campaign.objects.update(name="Lost")
    restore(path, replace=True)
    kept = Line.stored.filter(id__in=[line["id"] for line in announced])
    assert list(kept.order_by("id").values()) == announced
    assert ledger(table, night[0]) == [(46, "100.00", False), (30, "5.00", False)]


def test_a_stay_counts_against_the_month_that_it_really_was(table):
    rex = table.adult(table.haven, rank=3)
    mill = table.new("bases/", community=table.haven, name="Mill", tech_level=2)
    for day in (40, 460):
        table.clock(day)
        table.post("shelters/", characters=[rex], base=mill, nights=2)
    correct(table, 46)
    stays = [each for each in table.list("events/?kind=shelter") if each["state"] == "posted"]
    assert [(each["day"], each["result"]["free_nights"][rex]) for each in stays] == [
        (46, 1),
        (40, 2),
    ]


def test_a_correction_from_a_stale_tab_is_shown_again_and_moves_nothing(table):
    table.clock(30)
    table.clock(43)
    url = table.url("clock/correct/")
    seen = table.browser().get(url).context["seen"]
    table.clock(60)
    answer = table.browser().post(url, {"day": 34, "seen": seen})
    assert (answer.status_code, table.get("")["day"]) == (409, 60)
    assert "Day 30 was typed for day 4" in answer.text
    table.browser().post(url, {"day": 51, "seen": answer.context["seen"]})
    assert table.get("")["day"] == 51


def test_a_preview_s_etag_confirms_only_what_it_showed(table):
    table.clock(43)
    stale = table.send("POST", f"{PATH}?preview=true", {"day": 34})["ETag"]
    table.award(table.adult(table.haven), table.haven, 5)
    table.call("POST", PATH, 412, {"day": 34}, headers={"If-Match": stale})
    fresh = table.send("POST", f"{PATH}?preview=true", {"day": 34})["ETag"]
    table.call("POST", PATH, 200, {"day": 34}, headers={"If-Match": fresh})
