"""The grid that moves a paper campaign in."""

import pytest


def row(name="Rex", **fields):
    return {"name": name, "kind": "humanoid", **fields}


def move_in(table, *rows, **fields):
    return [each["id"] for each in table.post("move-in/", rows=rows, **fields)["characters"]]


def test_the_grid_sets_the_day_and_every_standing(table):
    restorationists = table.alliance["restorationists"]
    cells = [
        row("Inés", community=restorationists, rank="IV", points="625", player="ann"),
        {"community": table.haven, "rank": "2", "points": "287.50"},
        row("Krell"),
        {"community": table.haven, "points": "3,025"},
        {"name": ""},
        row("Pike", community=table.haven, rank="0", points="350"),
    ]
    sent = {f"rows.{n}.{name}": text for n, each in enumerate(cells) for name, text in each.items()}
    assert table.submit("move-in/", sent | {"day": "5,000"}).status_code == 302
    ines, krell, pike = table.list("characters/")
    assert table.get("")["day"] == 5_000
    assert (ines["player"], krell["community"], pike["adult"]) == ("ann", None, False)
    assert table.standing(ines["id"], restorationists) == (4, "625.00")
    assert table.standing(ines["id"], table.haven) == (2, "287.50")
    assert table.standing(krell["id"], table.haven) == (2, "25.00")
    assert table.standing(pike["id"], table.haven) == (0, "350.00")


def test_two_characters_may_share_a_name(table):
    elder, younger = move_in(table, row(community=table.haven, rank=5), row(community=table.haven))
    assert table.standing(elder, table.haven) == (5, "0.00")
    assert table.standing(younger, table.haven) == (1, "0.00")


def test_an_old_oath_and_a_last_attempt_limit_joining(table):
    seekers, healers = table.alliance["seekers"], table.alliance["healers"]
    veteran = row(community=table.haven, rank=3)
    tried = {"last_attempt_at": seekers, "last_attempt_day": 80}
    sworn, hopeful = move_in(table, veteran | {"sworn": True}, veteran | tried, day=100)
    assert table.refusal("join-attempts/", character=sworn, alliance=seekers) == "already_sworn"
    assert table.refusal("join-attempts/", character=hopeful, alliance=healers) == "too_soon"
    again = {"character": hopeful, "alliance": seekers}
    assert table.refusal("join-attempts/", **again) == "no_attempts_left"
    table.clock(110)
    table.post("join-attempts/", **again)


def test_a_campaign_in_play_reaches_the_day_by_its_clock(table):
    table.clock(5)
    move_in(table, row(), day=9)
    assert table.list("events/?kind=clock")[0]["summary"] == "The clock moved from day 5 to day 9"


def test_one_refused_row_stores_nothing(table):
    rows = [row(community=table.haven, rank=2), row(community=table.alliance["the-created"])]
    (error,) = table.call("POST", "move-in/", 409, {"day": 70, "rows": rows})["errors"]
    assert (error["code"], error["detail"][:6]) == ("closed_to_players", "Row 2:")
    assert (table.list("characters/"), table.list("events/"), table.get("")["day"]) == ([], [], 1)


@pytest.mark.parametrize(
    ("second", "attr"),
    [
        ({"name": "Odo"}, "kind"),
        ({"kind": "robot"}, "name"),
        (row(rank=3), "community"),
        ({"community": "haven", "rank": 2}, "community"),
        (row(community="haven", secret=True), "secret"),
        (row(last_attempt_day=1), "last_attempt_at"),
        (row(last_attempt_at="seekers", last_attempt_day=2), "last_attempt_day"),
    ],
)
def test_a_slip_names_its_row_and_field(table, second, attr):
    ids = table.alliance | {"haven": table.haven}
    rows = [row(community=table.haven), {k: ids.get(v, v) for k, v in second.items()}]
    assert list(table.faults("move-in/", rows=rows)) == [f"rows.1.{attr}"]


def test_the_preview_shows_each_standing_and_each_name_in_use_and_stores_nothing(table):
    table.adult(name="REX")
    grid = {"day": 70, "rows": [row(community=table.haven, rank=1, points=3500)]}
    foreseen = table.preview("move-in/", **grid)
    assert foreseen["characters"][0]["standings"] == [
        {"community": table.haven, "rank": 2, "points": "500.00"}
    ]
    assert [each["code"] for each in foreseen["warnings"]] == ["name_in_use"]
    typed = {f"rows.0.{name}": text for name, text in grid["rows"][0].items()}
    page = table.submit("move-in/", typed | {"day": 70, "action": "preview"}).text
    assert ("Haven: Rank 2 with 500" in page, "goes to day 70" in page) == (True, True)
    assert (len(table.list("characters/")), table.list("events/"), table.get("")["day"]) == (
        1,
        [],
        1,
    )


@pytest.mark.parametrize("today", [1, 5])
def test_one_void_takes_back_the_characters_and_the_day(table, today):
    if today > 1:
        table.clock(today)
    rows = [row(community=table.haven, rank=3, sworn=True), row("Odo")]
    event = table.post("move-in/", day=460, rows=rows)["event"]
    page = table.page(f"journal/{event}/void/")
    assert "Deleted with it: Rex and Odo." in page
    assert f"The clock goes back to day {today}." in page
    assert len(table.list("characters/")) == 2

    table.void(event)
    assert (table.list("characters/"), table.list("standings/")) == ([], [])
    assert table.get("")["day"] == today
    assert "Opening balance of Rex" in table.page("journal/")
    assert table.post("move-in/", day=46, rows=rows)["warnings"] == []


def test_what_has_been_used_since_stays(table):
    moved = table.post("move-in/", day=46, rows=[row(community=table.haven, rank=3), row("Odo")])
    rex = moved["characters"][0]["id"]
    table.award(rex, table.haven, 5)
    told = [each["code"] for each in table.void(moved["event"])["warnings"]]
    assert {"characters_taken_back", "characters_stay", "clock_stays"} <= set(told)
    assert [each["id"] for each in table.list("characters/")] == [rex]
    assert (table.standing(rex, table.haven), table.get("")["day"]) == ((1, "5.00"), 46)
