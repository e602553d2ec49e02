import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.characters.sheets.outcomes import ids, log, open_questions, standings
from tests.characters.sheets.samples import FORMS, INES, LOG, LONG, TOBIN, WIDE, zipped

MOVE = {"move-clock": "yes"}
AFTER_THE_LOG = {
    (INES, "Restorationists"): (4, "625.00"),
    (INES, "Haven"): (2, "287.50"),
    (TOBIN, "Haven"): (4, "1200.00"),
    ("Krell", "Haven"): (2, "25.00"),
    ("Pike", "Haven"): (0, "350.00"),
}


@pytest.mark.parametrize(
    ("roster", "form"), [(LONG, "csv"), (WIDE, "csv"), (LONG, "untidy ods"), (WIDE, "german")]
)
def test_a_roster_and_then_the_log_give_the_standings(table, send, roster, form):
    send(FORMS[form](roster))
    send(FORMS[form](LOG), answers=MOVE)
    assert standings(table) == AFTER_THE_LOG
    party = {each["name"]: each["community"] for each in table.list("characters/")}
    assert party["Krell"] is None
    assert party[INES] == table.alliance["restorationists"]
    assert table.get("")["day"] == 12


def test_a_preview_shows_what_would_be_made_and_stores_nothing(table, send):
    report = send("Name,Member of,Rank,Points\nKrell,Cambol,1,3050", preview=True)
    assert (report["new_characters"], report["new_communities"]) == (["Krell"], ["Cambol"])
    assert [change["after"] for change in report["changes"]] == [{"rank": 2, "points": "50.00"}]
    assert (report["event"], table.list("characters/"), table.list("events/")) == (None, [], [])


def test_the_same_files_twice_change_nothing(table, send):
    send(LONG)
    send(LOG, answers=MOVE)
    events = table.list("events/")
    assert send(WIDE, 200)["repeated"] == [2, 3, 4, 5]
    assert send(FORMS["capitals"](LOG), 200)["event"] is None
    assert (table.list("events/"), standings(table)) == (events, AFTER_THE_LOG)


def test_of_a_log_that_has_grown_only_the_new_rows_go_in(table, send):
    rex, row = table.adult(table.haven), [1, "Rex", "Haven", 10, "Kept watch"]
    send(log(row, row))
    assert send(log(row, row, row))["repeated"] == [2, 3]
    assert table.standing(rex, table.haven) == (1, "30.00")


def test_a_log_with_no_days_is_not_imported_again_tomorrow(table, send):
    rex, sheet = table.adult(table.haven), "Name,Points,Reason\nRex,10,Kept watch"
    send(sheet)
    send(sheet, 200)
    table.clock(2)
    assert open_questions(send(sheet, preview=True)) == {"repeats": ["same", "new"]}
    send(sheet, 200, answers={"repeats": "same"})
    assert table.standing(rex, table.haven) == (1, "10.00")


def test_a_row_amended_since_is_not_imported_again(table, send):
    rex, sheet = table.adult(table.haven), log([1, "Rex", "Haven", 10, "Kept watch"])
    send(sheet)
    [award] = table.list("events/?kind=award")
    table.post(f"events/{award['id']}/amend/", **award["input"] | {"points": 25})
    send(sheet, 200)
    assert table.standing(rex, table.haven) == (1, "25.00")


def test_one_void_undoes_an_import_even_after_more_play(table, send):
    send(LONG)
    before = standings(table)
    event = send(LOG, answers=MOVE)["event"]
    table.clock(20)
    table.void(event)
    assert standings(table) == before
    send(LOG)
    assert standings(table) == AFTER_THE_LOG


def test_imported_lines_fall_among_those_already_there(table, send):
    rex = table.adult(table.haven)
    table.clock(10)
    table.award(rex, table.haven, -100, day=5)
    send(log([9, "Rex", "Haven", 7, "Late"], [2, "Rex", "Haven", 30, "Early"]))
    table.award(rex, table.haven, -5, day=8)
    ledger = table.list(f"characters/{rex}/ledger/")
    assert [(line["day"], line["points_after"]) for line in ledger] == [
        (9, "7.00"), (8, "0.00"), (5, "0.00"), (2, "30.00")
    ]  # fmt: skip
    assert table.standing(rex, table.haven) == (1, "7.00")


def test_a_log_that_runs_past_today_offers_to_move_the_clock(table, send):
    send(LONG)
    report = send(LOG, preview=True)
    assert (report["clock"], open_questions(report)) == (12, {"move-clock": ["yes"]})
    assert len(report["changes"]) == 4
    assert [error["code"] for error in send(LOG, 409)["errors"]] == ["unanswered"]
    assert table.get("")["day"] == 1


def test_a_day_too_far_for_the_clock_is_a_problem_of_its_row(table, send):
    table.adult(table.haven)
    sheet = log([9000, "Rex", "Haven", 1, "Typo"], [2, "Rex", "Haven", 1, "Fine"])
    assert [problem["row"] for problem in send(sheet, preview=True)["problems"]] == [2]


def test_one_bad_row_keeps_all_of_them_out(table, send):
    sheet = "Name,Member of,Rank\nKrell,Cambol,2\nUnit 7,The Created,2\nPike,Haven,0"
    [error] = send(sheet, 409)["errors"]
    assert error["detail"] == "Row 3: The Created takes no player characters."
    assert table.list("characters/") == []
    assert "Cambol" not in [each["name"] for each in table.list("communities/")]


def test_two_characters_of_one_name_are_asked_about(table, send):
    first, second = table.adult(table.haven), table.adult(table.haven)
    sheet = log([1, "rex", "Haven", 10, "Kept watch"])
    assert open_questions(send(sheet, preview=True)) == {"character-rex": [first, second]}
    send(sheet, answers={"character-rex": second})
    assert [table.standing(each, table.haven)[1] for each in (first, second)] == ["0.00", "10.00"]


def test_a_near_miss_or_a_stranger_is_asked_about(table, send):
    send(LONG)
    sheet = log([1, "Tobin", "Restorationist", 10, "Maps"], [1, "Zed", "Haven", 5, "Maps"])
    asked = open_questions(send(sheet, preview=True))
    assert asked["character-tobin"][0] == ids(table)[TOBIN]
    assert asked["character-zed"][-1] == "new"
    assert asked["community-restorationist"] == [table.alliance["restorationists"], "new"]


def test_a_wanderer_s_award_needs_a_community(table, send):
    table.adult()
    [problem] = send("Day,Name,Points\n1,Rex,5", preview=True)["problems"]
    assert (problem["row"], problem["detail"]) == (2, "Rex is a wanderer, so name a community.")


def test_a_roster_may_date_from_the_start_so_that_a_log_counts(table, send):
    table.clock(40)
    today = send(LONG)["event"]
    assert "changes nothing" in send(LOG, preview=True)["notes"][0]["detail"]
    table.void(today)
    send(LONG, answers={"as-of": "start"})
    send(LOG)
    assert standings(table) == AFTER_THE_LOG


def test_a_known_child_with_a_rank_has_the_rite_and_keeps_their_charisma(table, send):
    pike = table.new("characters/", name="Pike", kind="humanoid", community=table.haven)
    report = send("Name,CHA,Community,Rank,Points\nPike,14,Haven,2,5")
    assert table.standing(pike, table.haven) == (2, "5.00")
    assert "another Charisma" in report["notes"][0]["detail"]
    table.void(report["event"])
    assert table.standing(pike, table.haven) == (0, "0.00")


def test_a_secret_member_is_imported_in_secret(table, send):
    send("Name,Alliance,Secret,Cover,Rank,Points\nMara,Seekers,yes,Haven,3,10")
    assert table.get(f"characters/{ids(table)['Mara']}/", by="bob")["community"] == table.haven
    assert [row["community"] for row in table.list("standings/", by="bob")] == [table.haven]
    assert table.list("events/", by="bob") == []


def test_rows_may_be_sent_as_text_and_only_by_a_gm(table):
    body = {"text": 'Name,Community,Rank,Points\nRex,Haven,2,"1,200"'}
    table.call("POST", "imports/", 403, body, by="ann")
    assert table.refusal("imports/", **body) == "unanswered"
    table.post("imports/", **body, answers={"decimal-mark": "point"})
    assert standings(table) == {("Rex", "Haven"): (2, "1200.00")}


def test_an_unreadable_upload_is_400_and_an_over_expanding_one_413(send):
    assert send(b"", 400)["errors"][0]["attr"] == "file"
    assert (
        send(zipped({"content.xml": b"<a/>" * 2_000_000}), 413)["errors"][0]["code"] == "too_large"
    )


def test_rows_are_stored_in_bulk(table, send):
    def queries(name, rows):
        table.adult(table.haven, name=name)
        with CaptureQueriesContext(connection) as captured:
            send(log(*([1, name, "Haven", n, "Kept watch"] for n in range(rows))))
        return len(captured)

    assert queries("Rex", 200) < queries("Zed", 2) + 20
