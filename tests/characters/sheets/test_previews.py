"""A preview is worked out, and says what the import then does."""

import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.characters.sheets.outcomes import log, standings
from tests.characters.sheets.samples import LOG, LONG, as_csv
from tests.support.words import says


@pytest.mark.postgres
def test_a_preview_only_reads(table, send):
    send(LONG)
    table.browser().post(table.url("import/"), {"text": as_csv(LOG).decode()})
    send(LOG, preview=True)  # the first use of a token is stored
    with CaptureQueriesContext(connection) as captured:
        assert send(LOG, preview=True)["recorded"] == 4
        assert send("Name,Member of,Rank\nZed,Oasis,2", preview=True)["recorded"] == 1
        assert "Move the clock to day 12" in table.page("import/preview/")
    statements = [query["sql"] for query in captured]
    assert [s for s in statements if not s.strip().startswith("SELECT") or " FOR " in s] == []


@pytest.mark.parametrize("seed", range(4))
def test_the_standings_come_to_what_the_preview_said(table, send, seed):
    dice, names = random.Random(seed), ["Rex", "Pike", "Newt"]
    places = {"Haven": table.haven, "Healers": table.alliance["healers"]}
    party = [table.adult(table.haven), table.new("characters/", name="Pike", kind="humanoid")]
    table.clock(10)

    def points():
        return dice.choice([-2_000, -40, 25, 1_700, 3_100])

    for _ in range(6):
        table.award(
            dice.choice(party), dice.choice([*places.values()]), points(), day=dice.randint(1, 10)
        )
    rows = [
        [dice.randint(1, 12), dice.choice(names), dice.choice([*places]), points(), f"Deed {n}"]
        for n in range(12)
    ]
    mended = [[*row[:3], row[3] + 900 * (n < 3), row[4]] for n, row in enumerate(rows)]
    roster = [
        ["Name", "Community", "Rank", "Points"],
        ["Pike", "Haven", 2, 10],
        ["Odo", "Oasis", 0, 4_000],
    ]
    answers = {
        "move-clock": "yes",
        "character-newt": "new",
        "as-of": dice.choice(["today", "start"]),
    }
    for sheet, verdict in ((log(*rows), "new"), (log(*mended), "amend"), (roster, "new")):
        answers |= {f"row-{n}": verdict for n in range(2, 14)}
        before = standings(table)
        changes = send(sheet, preview=True, answers=answers)["changes"]
        send(sheet, answers=answers)
        told = {
            (c["character_name"], c["community_name"]): tuple(c["after"].values()) for c in changes
        }
        assert {
            key: now for key, now in standings(table).items() if key in before | told
        } == before | told


def test_a_preview_finds_a_rank_from_before_the_rite(table, send):
    pike = table.new("characters/", name="Pike", kind="humanoid", community=table.haven)
    table.clock(10)
    table.post("rites/", character=pike)
    report = send("Name,Community,Rank\nPike,Haven,2", preview=True, answers={"as-of": "start"})
    assert [(each["row"], "child" in each["detail"]) for each in report["problems"]] == [(2, True)]


def test_a_gm_s_note_is_shown_apart_and_kept_from_players(table, send):
    table.adult(table.haven, player="ann")
    sheet = "Session,Name,Points,Deed,Notes\n4,Rex,5,Swept,He is the spy"
    [row] = send(sheet, preview=True)["rows"]
    assert (row["reason"], row["gm_note"]) == ("Swept (session 4)", "He is the spy")
    send(sheet)
    assert table.list("events/?kind=award")[0]["gm_note"] == "He is the spy"
    assert not says(str(table.list("events/", by="ann")), "spy")
