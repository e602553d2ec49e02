"""A sheet that comes back: grown, mended, or after the campaign has moved on."""

from io import StringIO

import pytest
from django.core.management import call_command

from campaign.installation.management.base import DatabaseCommand
from campaign.models import Campaign, Event
from tests.characters.sheets.outcomes import log, open_questions, standings
from tests.support.table import Table, foes

WATCH = [1, "Rex", "Haven", 10, "Kept wacth"]
WELL = [2, "Rex", "Haven", 200, "Mended the well"]


@pytest.fixture
def rex(table):
    table.clock(9)
    return table.adult(table.haven)


def statuses(report):
    return [(each["row"], each["status"]) for each in report["rows"]]


def ledger(table, character):
    lines = table.list(f"characters/{character}/ledger/")
    return [(e["day"], e["points"], e["summary"]) for e in reversed(lines) if e["points_after"]]


def download(table, which="ledgers"):
    return table.send("GET", f"spreadsheets/{which}/csv/").content


def test_a_mended_typo_amends_the_award(table, send, rex):
    send(log(WATCH, WELL))
    sheet = log([*WATCH[:4], "Kept watch"], WELL, [3, "Rex", "Haven", 1, "Swept"])
    report = send(sheet, preview=True)
    assert statuses(report) == [(2, "changed"), (3, "already_there"), (4, "new")]
    assert report["rows"][0]["was"] == "day 1: +10 for Rex with Haven: Kept wacth"
    assert send(sheet)["amended"] == 1
    assert ledger(table, rex) == [
        (1, "10.00", "Kept watch"), (2, "200.00", "Mended the well"), (3, "1.00", "Swept")
    ]  # fmt: skip
    send(sheet, 200)


@pytest.mark.parametrize(
    ("edited", "amended", "both"),
    [
        ([1, "Rex", "Haven", 15, "Kept wacth"], "215.00", "225.00"),
        ([1, "Rex", "Haven", 10, "Stood guard"], "210.00", "220.00"),
        ([4, "Rex", "Haven", 10, "Kept wacth"], "210.00", "220.00"),
        ([1, "Rex", "Healers", 10, "Kept wacth"], "200.00", "210.00"),
        ([1, "Zed", "Haven", 10, "Kept wacth"], "200.00", "210.00"),
        ([1, "Rex", "Haven", 15, "Stood guard"], "215.00", "225.00"),
    ],
)
def test_any_other_edit_is_asked_about(table, send, rex, edited, amended, both):
    table.adult(table.haven, name="Zed")
    send(log(WATCH, WELL))
    sheet = log(edited, WELL)
    assert open_questions(send(sheet, preview=True)) == {"row-2": ["amend", "same", "new"]}
    send(sheet, 200, answers={"row-2": "same"})
    table.void(send(sheet, answers={"row-2": "new"})["event"])
    send(sheet, answers={"row-2": "amend"})
    assert table.standing(rex, table.haven)[1] == amended
    send(sheet, 200)
    send(log(WATCH, WELL), answers={"row-2": "amend"})
    assert table.standing(rex, table.haven)[1] == "210.00"
    send(sheet, answers={"row-2": "new"})
    assert table.standing(rex, table.haven)[1] == both


def test_many_changed_rows_are_one_question(table, send, rex):
    send(log(*([1, "Rex", "Haven", 1, f"Deed {n}"] for n in range(30))))
    doubled = log(*([1, "Rex", "Haven", 2, f"Deed {n}"] for n in range(30)))
    assert list(open_questions(send(doubled, preview=True))) == ["changed"]


def test_a_rename_in_the_campaign_pays_nothing_again(table, send, rex):
    send(log(WATCH, WELL))
    table.patch(f"communities/{table.haven}/", name="Port Solace")
    table.patch(f"characters/{rex}/", name="Ironjaw")
    assert send(log(WATCH, WELL), 200)["repeated"] == [2, 3]


def test_a_rename_that_no_import_has_seen_is_asked_about(table, send, rex):
    send(log(WATCH, WELL))
    sheet = log(*([*row[:2], "Port Solace", *row[3:]] for row in (WATCH, WELL)))
    assert list(open_questions(send(sheet, preview=True))) == ["community-port solace"]
    send(sheet, 200, answers={"community-port solace": table.haven})


def test_what_the_first_release_imported_is_known_again(table, send, rex):
    send(log(WATCH, WELL))
    Event.objects.update(gm_result={})
    send(log(WATCH, WELL), 200)
    table.patch(f"communities/{table.haven}/", name="Port Solace")
    assert list(open_questions(send(log(WATCH, WELL), preview=True))) == ["community-haven"]


def test_renown_s_own_ledger_changes_nothing_here_and_is_whole_elsewhere(table, send, rex):
    table.post("opening-balances/", character=rex, community=table.haven, rank=2, points=5, day=1)
    send("Date,Name,Points,Why\n1 May 2026,Rex,7,Swept")
    table.post("combats/", participants=[rex], foes=[foes(1, 310)])
    table.void(table.award(rex, table.haven, 400))
    late = table.award(rex, table.haven, -50, reason="x" * 300)
    saved, before = download(table), standings(table)
    assert send(saved, 200)["notes"][0]["detail"] == "This is void, and is left out."
    other = Table()
    other.post("imports/", text=saved.decode(), answers={"move-clock": "yes"})
    assert standings(other) == before
    table.void(late)
    send(saved, 200)


def test_an_award_that_was_typed_in_too_is_not_paid_twice(table, send, rex):
    table.award(rex, table.haven, 200, day=2, reason="The well")
    assert open_questions(send(log(WELL), preview=True)) == {"row-2": ["same", "new"]}


def test_next_week_s_undated_row_is_asked_about(table, send, rex):
    send("Name,Points,Why\nRex,50,Attended")
    sheet = "Name,Points,Why\nRex,50,Attended\nRex,5,Swept"
    assert open_questions(send(sheet, preview=True)) == {"repeats": ["same", "new"]}
    send(sheet, answers={"repeats": "new"})
    assert table.standing(rex, table.haven) == (1, "105.00")


@pytest.mark.parametrize(
    ("heading", "first", "again", "later"),
    [
        ("Date", "03/01/2026", "03/01/2026", "03/15/2026"),
        ("Date", "1 March 2026", "2026-03-01", "2026-03-08"),
        ("Session", "1", "S1", "2"),
    ],
)
def test_a_date_or_a_game_night_tells_weeks_apart(table, send, rex, heading, first, again, later):
    def sheet(*times):
        return [[heading, "Name", "Points", "Why"], *([t, "Rex", 50, "Attended"] for t in times)]

    send(sheet(first))
    table.clock(12)
    assert send(sheet(again, later))["repeated"] == [2]
    assert table.standing(rex, table.haven) == (1, "100.00")


def test_one_who_joined_since_has_no_share_in_an_old_party_row(table, send, rex):
    gone = table.adult(table.haven, name="Odo")
    table.post("fates/", character=gone, state="dead", day=2)
    rows = [[1, "Party", "Haven", 10, "Watch"], [3, "Party", "Haven", 1, "Swept"]]
    send(log(*rows))
    table.adult(table.haven, name="Zed")
    send(log(*rows, [4, "Party", "Haven", 100, "Well"]))
    points = {who: points for (who, _), (_, points) in standings(table).items()}
    assert points == {"Rex": "111.00", "Odo": "10.00", "Zed": "100.00"}


def roster(points, rank=1):
    return f"Name,Community,Rank,Points\nRex,Haven,{rank},{points}"


def test_a_roster_may_go_back_to_what_it_once_said(table, send, rex):
    send(roster(500))
    send(roster(800))
    assert statuses(send(roster(500), preview=True)) == [(2, "changed")]
    send(roster(500))
    assert table.standing(rex, table.haven) == (1, "500.00")


def test_the_same_roster_undoes_no_play_unless_the_gm_says_so(table, send, rex):
    send(roster(500))
    table.award(rex, table.haven, 300)
    send(roster(500), 200)
    send(roster(500), answers={"balances": "reset"})
    assert table.standing(rex, table.haven) == (1, "500.00")


@pytest.mark.parametrize(("answer", "standing"), [("kept", (3, "70.00")), ("earned", (1, "70.00"))])
def test_points_with_no_rank_take_no_rank_away_unasked(table, send, rex, answer, standing):
    send(roster(0, rank=3))
    grid = "Community,Rex\nHaven,70"
    assert list(open_questions(send(grid, preview=True, answers={"layout": "roster"}))) == [
        "no-rank"
    ]
    send(grid, answers={"layout": "roster", "no-rank": answer})
    assert table.standing(rex, table.haven) == standing


def test_an_old_download_does_not_raise_the_dead(table, send, rex):
    saved = download(table, "standings")
    table.post("fates/", character=rex, state="dead")
    assert open_questions(send(saved, preview=True)) == {"state-rex": ["keep", "change"]}


@pytest.mark.parametrize("cover", ["Haven", "Oasis"])
def test_a_corrected_roster_offers_to_correct_the_start(table, send, cover):
    send("Name,Alliance,Secret,Cover,Rank,Points\nMara,Seekers,,,3,10")
    sheet = f"Name,Alliance,Secret,Cover,Rank,Points\nMara,Seekers,yes,{cover},3,10"
    [note] = send(sheet, preview=True)["notes"]
    assert f"a secret member of Seekers with {cover} as cover" in note["detail"]
    assert "Seekers" in str(table.list("standings/", by="bob"))
    send(sheet, answers={"start-mara": "correct"})
    assert [row["community_name"] for row in table.list("standings/", by="bob")] == [cover]
    assert send(sheet, 200)["notes"] == []


def test_a_start_that_cannot_be_is_a_problem_of_its_row(table, send, rex):
    sheet = "Name,Member of,Secret\nRex,Haven,yes"
    [problem] = send(sheet, preview=True, answers={"start-rex": "correct"})["problems"]
    assert (problem["row"], "Cryptic Alliance" in problem["detail"]) == (2, True)


def test_a_campaign_file_carries_what_was_imported(table, send, rex, tmp_path, monkeypatch):
    monkeypatch.setattr(DatabaseCommand, "bring_up_to_date", lambda _: None)
    send(log(WATCH, WELL))
    table.patch(f"communities/{table.haven}/", name="Port Solace")
    call_command("export", table.id, file := str(tmp_path / "out.json"), stdout=StringIO())
    call_command("import", file, "--as", "gm", stdout=StringIO())
    table.id = Campaign.objects.exclude(id=table.id).get().id
    assert send(log(WATCH, WELL), 200)["repeated"] == [2, 3]
