"""The pages' forms, sent as a browser with no JavaScript sends them."""

import pytest

from campaign.models import Event


@pytest.fixture
def hero(table):
    return table.adult(table.haven, name="Mara", player="ann")


def opened(table, path):
    context = table.browser().get(table.url(path)).context
    return {"key": context["key"], "version": context["version"]}


def send(table, path, data):
    return table.browser().post(table.url(path), data)


def special(hero, **more):
    return {
        "type": "special",
        "characters": [hero],
        "reason": "Rear guard",
        "credit_own": "on",
        **more,
    }


def test_an_error_is_beside_its_field_and_all_that_was_typed_is_kept(table, hero):
    answer = table.submit("record/awards/", special(hero, points="1,20"))
    assert answer.status_code == 400
    assert 'id="id-points-error">Type a number such as 1,200' in answer.text
    assert 'value="1,20"' in answer.text
    assert 'value="Rear guard"' in answer.text
    assert f'value="{hero}" checked' in answer.text
    assert not Event.objects.exists()


def test_a_refusal_says_what_would_lift_it(table, hero):
    answer = table.submit("record/awards/", special(hero, points="5", day="9"))
    assert answer.status_code == 409
    assert "Move the clock to 9 first" in answer.text


def test_a_double_click_awards_once(table, hero):
    form = opened(table, "record/awards/") | special(hero, points="312.5")
    first, second = (send(table, "record/awards/", form) for _ in range(2))
    assert (first.status_code, first.url) == (302, second.url)
    assert table.standing(hero, table.haven) == (1, "312.50")


def test_blank_rows_are_dropped_and_an_error_finds_its_row(table, hero):
    blank = {"count": "1", "name": "", "hit_points": "", "kind": "other", "outcome": "destroyed"}
    rows = [blank, blank | {"name": "Wolf", "hit_points": "x"}, blank]
    form = {f"foes.{n}.{name}": value for n, row in enumerate(rows) for name, value in row.items()}
    form |= {"participants": [hero], "credit_own": "on"}
    assert "Foes, row 1, hit points: Type a number" in table.submit("record/combats/", form).text
    table.submit("record/combats/", form | {"foes.1.hit_points": "12"})
    assert table.standing(hero, table.haven) == (1, "120.00")


def test_preview_and_more_rows_store_nothing(table, hero):
    answer = table.submit("record/awards/", special(hero, points="3,100", action="preview"))
    assert "→ Rank 2" in answer.text
    assert 'name="foes.3.count"' in table.submit("record/combats/", {"action": "more"}).text
    assert not Event.objects.exists()


def test_two_people_editing_one_thing_get_a_conflict(table):
    path = f"communities/{table.haven}/edit/"
    mine = opened(table, path) | {"name": "Old Haven"}
    table.patch(f"communities/{table.haven}/", name="New Haven")
    answer = send(table, path, mine)
    assert answer.status_code == 409
    assert "It is now: New Haven" in answer.text
    assert 'value="Old Haven"' in answer.text
    assert table.get(f"communities/{table.haven}/")["name"] == "New Haven"

    send(table, path, mine | {"version": answer.context["version"]})
    assert table.get(f"communities/{table.haven}/")["name"] == "Old Haven"


def test_a_void_is_previewed_with_whose_rank_moves(table, hero):
    path = f"journal/{table.award(hero, table.haven, 3_100)}/void/"
    assert "back to Rank 1" in table.page(path)
    assert table.standing(hero, table.haven) == (2, "100.00")
    table.submit(path, {"reason": "It was Tobin's"})
    assert table.standing(hero, table.haven) == (1, "0.00")
    assert "Void: It was Tobin" in table.page(f"characters/{hero}/", by="ann")


def test_the_void_page_offers_the_whole_chain(table):
    first, second = table.clock(5), table.clock(9)
    path = f"journal/{first['id']}/void/"
    assert second["summary"] in table.page(path)
    assert table.submit(path, {"reason": "Too fast"}).status_code == 409
    table.submit(path, {"reason": "Too fast", "dependents": "on"})
    assert table.get("")["day"] == 1


def test_an_amendment_starts_from_the_event(table, hero):
    path = f"journal/{table.award(hero, table.haven, '312.5')}/amend/"
    assert 'value="312.50"' in table.page(path)
    table.submit(path, special(hero, points="400"))
    assert table.standing(hero, table.haven) == (1, "400.00")


def test_a_form_goes_back_only_to_this_site(table):
    assert table.submit("communities/new/?next=/elsewhere/", {"name": "A"}).url == "/elsewhere/"
    assert table.submit("communities/new/?next=//example.com/", {"name": "B"}).url.startswith("/c/")


def test_an_expired_sign_in_leaves_a_live_form_where_it_is(table):
    answer = table.browser(None).post(table.url("record/clock/"), headers={"HX-Request": "true"})
    assert answer.status_code == 401


def test_a_link_cannot_fill_rows(table):
    assert 'name="foes.0.count"' in table.page("record/combats/?foes=x")
