"""What was added by mistake can be deleted, until something refers to it."""

import pytest

from campaign.core.changes.reading import latest_cursor
from characters.services.verify import verify
from tests.support.table import foes
from tests.support.words import says

ADD = {
    "communities": lambda table: table.new("communities/", name="Haven", hostile_to=[table.haven]),
    "bases": lambda table: table.new("bases/", community=table.haven, name="Gate", tech_level=3),
    "characters": lambda table: table.adult(table.alliance["archivists"], player="ann"),
    "adventures": lambda table: table.new("adventures/", name="The vault", patron=table.haven),
    "artifacts": lambda table: table.new("artifacts/", catalog="laser-rifle", quantity=11),
}


def refusal(table, path):
    code = table.call("DELETE", path, 409)["errors"][0]["code"]
    table.get(path)
    return code


@pytest.mark.parametrize("things", ADD)
def test_a_gm_and_no_player_deletes_an_unused_thing_by_the_api(table, things):
    path = f"{things}/{ADD[things](table)}/"
    table.call("DELETE", path, 403, by="ann")
    table.call("DELETE", path, 204)
    table.call("GET", path, 404)


@pytest.mark.parametrize("things", ADD)
def test_its_edit_page_leads_to_the_same(table, things):
    path = f"{things}/{ADD[things](table)}/"
    assert table.url(f"{path}delete/") in table.page(f"{path}edit/")
    assert "Deleted " in table.page(table.submit(f"{path}delete/", {}).url)
    table.call("GET", path, 404)


def test_what_the_journal_refers_to_stays_whole(table):
    rex = table.adult(table.haven)
    table.award(rex, table.haven, 5)
    assert refusal(table, f"characters/{rex}/") == "in_use"
    assert refusal(table, f"communities/{table.haven}/") == "in_use"
    page = table.page(f"characters/{rex}/delete/")
    assert ("“A favour”" in page, says(page, "Fate"), "Delete it" in page) == (True, True, False)
    table.post("combats/", participants=[rex], foes=[foes(1, 10)])
    assert table.standing(rex, table.haven) == (1, "105.00")
    assert verify(table.viewer()) == []


def test_what_only_an_event_s_input_names_stays(table):
    rex = table.adult(table.haven)
    stack = table.new("artifacts/", catalog="laser-rifle")
    gate = table.new("bases/", community=table.haven, name="Gate", tech_level=3)
    table.post("loot-shares/", artifact=stack, character=rex)
    table.post("shopping-rolls/", characters=[rex], base=gate, chance=50, roll=1)
    assert refusal(table, f"artifacts/{stack}/") == "in_use"
    assert refusal(table, f"bases/{gate}/") == "in_use"


def test_the_refusal_names_what_could_be_changed_first(table):
    rex, trip = table.adult(table.haven), table.new("adventures/", name="Dig", patron=table.haven)
    table.post("artifacts/", catalog="laser-rifle", holder=rex)
    assert "in use by the artifact Laser rifle." in table.page(f"characters/{rex}/delete/")
    page = table.page(f"communities/{table.haven}/delete/")
    assert ("the character Rex" in page, "the adventure Dig" in page) == (True, True)
    table.award(rex, table.haven, 5, adventure=trip)
    assert "in use by the draft “A favour”." in table.page(f"adventures/{trip}/delete/")


def test_a_request_holds_nothing_back_and_can_still_be_read_and_declined(table):
    rex = table.adult(table.haven, player="ann")
    stack = table.new("artifacts/", catalog="laser-rifle")
    asked = table.new(
        "requests/turn-ins/", by="ann", artifact=stack, character=rex, community=table.haven
    )
    table.call("DELETE", f"artifacts/{stack}/", 204)
    assert "no such" in table.page("requests/")
    assert table.page(f"requests/{asked}/approve/")
    table.call("POST", f"requests/{asked}/decline/", 200)
    assert "Laser rifle" in table.page("requests/", by="ann")


def test_a_gm_s_own_alliance_goes_but_one_of_the_thirteen_stays(table):
    cult = table.new("alliances/", name="The Drowned")
    table.call("DELETE", f"communities/{cult}/", 204)
    assert len(table.list("alliances/")) == 13
    assert refusal(table, f"communities/{table.alliance['seekers']}/") == "in_use"


def test_a_deleted_draft_holds_nothing_back_even_if_it_was_announced(table):
    for announced in (False, True):
        rex, trip = table.adult(table.haven), table.new("adventures/", name="The vault")
        draft = table.award(rex, table.haven, 5, adventure=trip)
        assert refusal(table, f"adventures/{trip}/") == "in_use"
        if announced:
            table.void(table.new(f"adventures/{trip}/close/"))
        table.call("DELETE", f"events/{draft}/", 204)
        for path in (f"characters/{rex}/", f"adventures/{trip}/"):
            table.call("DELETE", path, 204)


def test_players_are_not_told_when_a_hidden_community_goes(table):
    vault = table.new("communities/", name="Vault", hidden=True)
    before = latest_cursor(table.viewer("bob"))
    table.call("DELETE", f"communities/{vault}/", 204)
    assert latest_cursor(table.viewer("bob")) == before


def test_a_link_in_a_typed_reason_does_not_keep_a_character(table):
    rex, slip = table.adult(table.haven), table.adult(name="Slip")
    table.award(rex, table.haven, 5, reason=f"See {table.url(f'characters/{slip}/')}")
    table.call("DELETE", f"characters/{slip}/", 204)
