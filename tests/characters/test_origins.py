"""Correcting how a character started."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.services.verify import verify
from tests.support.table import foes


@pytest.fixture
def knights(table):
    return table.alliance["knights-of-genetic-purity"]


def correct(table, character, **origin):
    """The preview must say all that the correction then does, and write nothing."""
    path = f"characters/{character}/origin/"
    with CaptureQueriesContext(connection) as queries:
        foreseen = table.preview(path, **origin)
    assert all(each["sql"].startswith("SELECT") for each in queries if "token" not in each["sql"])
    assert table.call("POST", path, 200, origin) == foreseen
    assert table.get(f"characters/{character}/") == foreseen["character"]
    assert verify(table.viewer()) == []
    return foreseen


def periods(table, character, by="gm"):
    rows = table.list(f"characters/{character}/memberships/", by)
    return [(row["community"], row["secret"], row["cover"]) for row in rows]


def ids(events):
    return [each["id"] for each in events]


def test_one_put_in_an_alliance_by_a_slip_was_never_sworn(table, knights):
    rex = table.adult(knights, rank=3)
    attempt = {"character": rex, "alliance": table.alliance["seekers"], "roll": 1}
    assert table.refusal("join-attempts/", **attempt) == "already_sworn"
    (balance,) = ids(table.list("events/"))

    assert ids(correct(table, rex, community=table.haven)["deeds"]) == [balance]
    assert periods(table, rex) == [(table.haven, False, None)]
    assert table.post("join-attempts/", **attempt)["result"]["accepted"]


def test_a_standing_that_was_public_only_by_the_slip_becomes_secret(table, knights):
    rex = table.adult(knights, rank=3, player="ann")
    assert table.standing(rex, knights, by="bob")

    assert correct(table, rex, secret=True, cover=table.haven)["made_secret"] == [knights]
    assert table.standing(rex, knights, by="bob") is None
    assert table.list("events/", by="bob") == []
    assert periods(table, rex, by="bob") == [(table.haven, False, None)]
    assert table.standing(rex, knights, by="ann") == (3, "0.00")

    assert correct(table, rex, secret=False)["made_public"] == [knights]


def test_announced_deeds_keep_their_lines_and_those_that_would_differ_are_named(table, knights):
    rex = table.adult(table.haven)
    fight = table.new("combats/", participants=[rex], foes=[foes(1, 10, kind="humanoid")])
    table.award(rex, table.haven, 5)  # for Haven by name, whoever they belong to
    table.post("transfers/", character=rex, community=table.alliance["seekers"], reason="Moved")
    table.new("combats/", participants=[rex], foes=[foes(1, 10)])

    assert ids(correct(table, rex, community=knights)["deeds"]) == [fight]
    assert table.standing(rex, table.haven) == (1, "105.00")
    assert table.standing(rex, knights) is None


def test_later_moves_follow_the_corrected_start(table, knights):
    oakridge = table.new("communities/", name="Oakridge")
    rex = table.adult(table.haven, rank=3)
    table.post("join-attempts/", character=rex, alliance=knights, secret=True, roll=1)
    table.post("ejections/", character=rex)
    exile = table.new("ejections/", character=rex)

    correct(table, rex, community=oakridge)
    assert periods(table, rex) == [
        (oakridge, False, None),
        (knights, True, oakridge),
        (oakridge, False, None),
        (None, False, None),
    ]
    assert table.get(f"events/{exile}/", "bob")["summary"] == "Rex was ejected from Oakridge"
    table.void(exile)
    assert table.get(f"characters/{rex}/")["community"] == oakridge


def test_an_ejection_from_what_turns_out_to_be_secret_is_secret_too(table, knights):
    rex = table.adult(knights)
    table.post("ejections/", character=rex)
    assert (
        correct(table, rex, secret=True, cover=table.haven)["character"]["community"] == table.haven
    )
    assert table.list("events/", by="bob") == []


def test_a_start_from_which_a_later_move_is_impossible_names_that_move(table, knights):
    rex = table.adult(knights, secret=True)
    table.post("unmaskings/", character=rex)
    (error,) = table.call("POST", f"characters/{rex}/origin/", 409, {"secret": False})["errors"]
    assert error["code"] == "has_dependents"
    assert "Rex was unmasked" in error["detail"]


@pytest.mark.parametrize("tried_the_rite", [False, True])
def test_a_rank_0_typo_is_mended_without_a_rite(table, tried_the_rite):
    row = {"name": "Rex", "kind": "humanoid", "community": table.haven, "rank": 0, "points": 3500}
    rex = table.post("move-in/", rows=[row])["characters"][0]["id"]
    (balance,) = ids(table.list("events/?kind=opening_balance"))
    rites = [table.new("rites/", character=rex)] if tried_the_rite else []
    meant = {"character": rex, "community": table.haven, "rank": 4, "points": 3500}
    (error,) = table.call("POST", f"events/{balance}/amend/", 409, meant)["errors"]
    assert "correct their start" in error["detail"]

    assert ids(correct(table, rex, adult=True)["voided"]) == rites
    assert table.standing(rex, table.haven) == (2, "500.00")
    table.post(f"events/{balance}/amend/", **meant)
    assert table.standing(rex, table.haven) == (4, "3500.00")


def test_a_child_who_was_added_as_an_adult_banks_their_points_again(table):
    pike = table.adult(table.haven)
    table.award(pike, table.haven, 3500)
    (change,) = correct(table, pike, adult=False)["changes"]
    assert change["after"] == {"rank": 0, "points": "3500.00"}
    assert table.standing(pike, table.haven) == (0, "3500.00")
    table.post("rites/", character=pike)
    assert table.standing(pike, table.haven) == (2, "500.00")


def test_what_cannot_be_a_start_is_refused(table):
    path = f"characters/{table.adult(table.haven, rank=2)}/origin/"
    assert table.refusal(path, adult=False) == "not_adult"
    assert table.refusal(path, community=table.alliance["the-created"]) == "closed_to_players"
    assert "secret" in table.faults(path, secret=True)


def test_the_edit_page_leads_to_it_and_a_stale_tab_overwrites_nothing(table, knights):
    rex = table.adult(knights, player="ann")
    path = f"characters/{rex}/origin/"
    assert table.url(path) in table.page(f"characters/{rex}/edit/")
    assert table.url(path) not in table.page(f"characters/{rex}/edit/", by="ann")
    stale = table.browser().get(table.url(path)).context["version"]

    typed = {"community": knights, "secret": "on", "cover": table.haven, "adult": "on"}
    assert "no longer see" in table.submit(path, typed | {"action": "preview"}).text
    assert table.submit(path, typed).status_code == 302
    assert table.submit(path, {"community": knights, "version": stale}).status_code == 409
    assert periods(table, rex) == [(knights, True, table.haven)]
