"""What you confirm is what you saw."""

import re

import pytest

from tests.support.table import foes


@pytest.fixture
def hero(table):
    return table.adult(table.haven, player="ann")


@pytest.fixture
def trip(table):
    return table.new("adventures/", name="The pass")


def hidden(page):
    """What the last form that is posted carries."""
    form = page[page.rindex("<form", 0, page.rindex('name="seen"')) :].split("</form>")[0]
    return dict(re.findall(r'<input type="hidden" name="(\w+)"(?: value="([^"]*)")?', form))


def send(table, path, page, **typed):
    return table.browser().post(table.url(path), hidden(page) | typed)


def test_close_shows_a_deed_that_was_added_since_instead_of_announcing_it(table, hero, trip):
    table.award(hero, table.haven, 10, adventure=trip)
    opened = table.page(path := f"adventures/{trip}/close/")
    table.award(hero, table.haven, 777, adventure=trip)

    refused = send(table, path, opened)

    assert refused.status_code == 409
    assert "+787" in refused.text
    assert table.standing(hero, table.haven) == (1, "0.00")
    assert send(table, path, refused.text).status_code == 302
    assert table.standing(hero, table.haven) == (1, "787.00")


def test_what_a_close_does_not_show_does_not_hold_it_up(table, hero, trip):
    table.award(hero, table.haven, 10, adventure=trip)
    opened = table.page(path := f"adventures/{trip}/close/")
    table.award(hero, table.haven, 5)

    assert send(table, path, opened, gm_note="A good night").status_code == 302


def test_a_slip_in_the_form_does_not_pass_for_having_seen_the_new_deeds(table, hero, trip):
    opened = table.page(path := f"adventures/{trip}/close/")
    slipped = send(table, path, opened, day="soon")
    table.award(hero, table.haven, 777, adventure=trip)

    assert (slipped.status_code, send(table, path, slipped.text).status_code) == (400, 409)


def test_a_deed_from_a_stale_screen_is_not_announced_unasked(table, hero, trip):
    opened = table.page(path := f"adventures/{trip}/?tab=special")
    table.post(f"adventures/{trip}/close/")
    typed = {"characters": hero, "points": 200, "reason": "Valour", "credit_own": "on"}

    refused = send(table, path, opened, adventure=trip, **typed)

    assert refused.status_code == 409
    assert "announced at once" in refused.text
    assert table.standing(hero, table.haven) == (1, "0.00")
    assert send(table, path, refused.text, adventure=trip, **typed).status_code == 302
    assert table.standing(hero, table.haven) == (1, "200.00")


def test_a_void_takes_no_dependent_that_it_did_not_list(table):
    first = table.clock(2)["id"]
    table.clock(3)
    opened = table.page(path := f"journal/{first}/void/")
    table.clock(4)

    refused = send(table, path, opened, reason="A slip", dependents="on")

    assert refused.status_code == 409
    assert "to day 4" in refused.text
    assert send(table, path, refused.text, reason="A slip", dependents="on").status_code == 302


def test_approving_with_one_tap_gives_what_the_forecast_said(table, hero):
    rifle = table.new("artifacts/", catalog="laser-rifle", identified=True)
    gift = {"artifact": rifle, "character": hero, "community": table.haven}
    asked = table.new("requests/turn-ins/", by="ann", **gift)
    opened, path = table.page("requests/"), f"requests/{asked}/approve/"
    table.patch(f"artifacts/{rifle}/", value_points=9_000)

    assert send(table, path, opened).status_code == 409
    assert send(table, path, table.page("requests/")).status_code == 302


def test_a_client_confirms_a_preview_by_its_etag(table, hero, trip):
    path = f"adventures/{trip}/close/"
    seen = {"If-Match": table.send("POST", f"{path}?preview=true")["ETag"]}
    table.post("combats/", adventure=trip, participants=[hero], foes=[foes(1, 5)])

    assert table.send("POST", path, headers=seen).status_code == 412
    seen = {"If-Match": table.send("POST", f"{path}?preview=true")["ETag"]}
    assert table.send("POST", path, headers=seen).status_code == 201


def test_a_client_confirms_an_approval_by_its_etag(table, hero):
    rifle = table.new("artifacts/", catalog="laser-rifle", identified=True)
    gift = {"artifact": rifle, "character": hero, "community": table.haven}
    path = f"requests/{table.new('requests/turn-ins/', by='ann', **gift)}/approve/"
    seen = {"If-Match": table.send("POST", f"{path}?preview=true")["ETag"]}
    table.patch(f"artifacts/{rifle}/", value_points=9_000)

    assert table.send("POST", path, headers=seen).status_code == 412
    seen = {"If-Match": table.send("POST", f"{path}?preview=true")["ETag"]}
    assert table.send("POST", path, headers=seen).status_code == 201


def test_a_client_confirms_what_was_prepared_by_its_etag(table, hero):
    trip = table.new("adventures/", name="The marsh", patron=table.haven)
    hoop = {"name": "Hoop", "hit_points": [5]}
    ambush = table.new("prepared-encounters/", adventure=trip, name="Hoops", foes=[hoop])
    path = f"prepared-encounters/{ambush}/happened/"
    seen = {"If-Match": table.send("POST", f"{path}?preview=true")["ETag"]}
    table.patch(f"prepared-encounters/{ambush}/", foes=[hoop, hoop])

    assert table.send("POST", path, headers=seen).status_code == 412
    seen = {"If-Match": table.send("POST", f"{path}?preview=true")["ETag"]}
    assert table.send("POST", path, headers=seen).status_code == 201


def test_accept_shows_a_design_that_was_edited_since(table):
    parts = table.get("/api/v1/rules/robot-parts/")["stock_designs"][0]["parts"]
    design = table.new("robot-designs/", by="ann", name="Tin", parts=parts)
    opened = table.page(path := f"record/robot-acceptances/?design={design}")
    table.patch(f"robot-designs/{design}/", by="ann", name="Doom")

    refused = send(table, path, opened, design=design)

    assert refused.status_code == 409
    assert table.list("characters/") == []
    assert send(table, path, refused.text, design=design).status_code == 302


def test_an_amended_acceptance_keeps_the_design_that_was_accepted(table):
    first, second, *_ = (
        each["parts"] for each in table.get("/api/v1/rules/robot-parts/")["stock_designs"]
    )
    design = table.new("robot-designs/", by="ann", name="Tin", parts=first)
    old = table.post("robot-acceptances/", design=design)
    robot = f"robots/{old['result']['character']}/"
    sheet = table.get(robot)
    table.patch(f"robot-designs/{design}/", by="ann", name="Doom", parts=second)

    new = table.post(f"events/{old['id']}/amend/", design=design, gm_note="A note")

    assert table.get(robot) == sheet
    assert (new["summary"], new["details"]) == (old["summary"], old["details"])


def test_a_cache_is_kept_once_and_as_it_was_shown(table):
    opened = table.page(shown := "caches/?seed=ash")
    other_tab = table.page(shown)

    assert send(table, "record/caches/", opened).status_code == 302
    assert send(table, "record/caches/", other_tab).status_code == 409
    assert len(table.list("events/?kind=cache")) == 1
    after_back = table.page(shown)
    assert "kept this cache already" in after_back
    assert "Keep as party loot" not in after_back


def test_a_cache_that_would_now_be_another_is_shown_and_not_kept(table):
    opened = table.page("caches/?seed=ash")
    table.patch("materiel-tables/type/", rows="1-100 fuel")

    assert send(table, "record/caches/", opened).status_code == 409
    assert table.list("artifacts/") == []
