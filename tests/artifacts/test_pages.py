from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.artifacts.support import held


def test_loot_is_added_from_an_adventure_and_the_catalog_fills_the_blanks(table):
    trip = table.new("adventures/", name="The mountain")
    form = {"catalog": "laser-rifle", "quantity": "6", "adventure": trip, "identified": "on"}
    assert table.submit("artifacts/new/", form).status_code == 302
    assert "3,500&nbsp;Ð" in table.page(f"adventures/{trip}/")


def test_a_bad_figure_is_named_and_what_was_typed_is_kept(table):
    answer = table.submit("artifacts/new/", {"name": "Cold lantern", "tech_level": "IX"})
    assert answer.status_code == 400
    assert "Tech Level: This must be at most 7." in answer.text
    assert 'value="Cold lantern"' in answer.text


def test_an_edit_can_make_a_thing_priceless(table):
    rifle = table.new("artifacts/", catalog="laser-rifle")
    table.submit(f"artifacts/{rifle}/edit/", {"name": "Old Betsy", "value_ranks": "1"})
    edited = table.get(f"artifacts/{rifle}/")
    assert (edited["name"], edited["price"], edited["value_ranks"]) == ("Old Betsy", None, 1)


def test_an_edit_can_correct_the_catalog_entry(table):
    slip = table.new("artifacts/", catalog="mark-v-blaster")
    form = table.browser().get(table.url(f"artifacts/{slip}/edit/")).context["form"]
    unchanged = {name: form.data[name] for name in ("name", "value_points", "price")}
    table.submit(f"artifacts/{slip}/edit/", unchanged | {"catalog": "laser-rifle"})
    edited = table.get(f"artifacts/{slip}/")
    assert (edited["name"], edited["price"]) == ("Laser rifle", "3500.00")


def test_an_own_entry_is_added_and_edited(table):
    key = table.submit("catalog/new/", {"name": "Lantern"}).url.partition("#")[2]
    table.submit(f"catalog/{key}/edit/", {"name": "Cold lantern", "price": "200"})
    assert "Cold lantern" in table.page("catalog/?q=cold+lantern").partition("<article")[2]


def test_the_form_hands_a_thing_back_to_the_party(table):
    rifle = table.new("artifacts/", catalog="laser-rifle", holder=table.adult())
    table.submit("record/hand-overs/", {"artifact": rifle, "to": "party"})
    assert list(held(table)) == [None]


def test_war_machines_are_offered_as_foes(table):
    assert '<option value="Warbot" data-kind="robot">' in table.page("record/combats/")


def test_more_things_cost_no_more_queries(table):
    mill = table.new("bases/", community=table.haven, name="The mill", tech_level=4)

    def deal():
        rex = table.adult(table.haven)
        orbs = table.new("artifacts/", catalog="q-cell", quantity=3, holder=rex, identified=False)
        table.post("turn-ins/", artifact=orbs, character=rex, community=table.haven, quantity=1)
        table.post("loans/", character=rex, base=mill, catalog="c-cell")

    def queries():
        with CaptureQueriesContext(connection) as made:
            table.page("artifacts/")
            table.page(f"communities/{table.haven}/")
        return len(made)

    table.browser()
    deal()
    few = queries()
    deal()
    deal()
    assert queries() == few
