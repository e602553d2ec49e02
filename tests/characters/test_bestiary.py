import pytest

from campaign.models import Seat
from tests.support.table import Table, foes
from tests.support.words import says

HOOP = ("Hoop", "15d6", None, "mutated_animal", "Turns metal to rubber")
ARK = ("Ark", None, 40, "other", "")


def bestiary(table):
    fields = ("name", "hit_dice", "hit_points", "kind", "gm_note")
    return [tuple(each[name] for name in fields) for each in table.list("creatures/")]


def test_it_is_for_gms_only(table):
    table.post("creatures/", name="Hoop", hit_dice=15)
    table.call("GET", "creatures/", 403, by="ann")
    assert 'value="Hoop" data-hit_points="15d6"' in table.page("record/combats/")
    table.browser().post(table.url("lens/"), {"lens": "hiding"})
    assert not says(table.page("record/combats/"), "Hoop")


def test_war_machines_and_ladders_are_offered_with_it(table):
    form = table.page("record/combats/")
    assert 'value="Warbot"' in form
    assert f'(Restorationists)" data-alliance="{table.alliance["restorationists"]}"' in form


def test_a_creature_has_dice_or_points_and_a_name_of_its_own(table):
    hoop = table.new("creatures/", name="Hoop", hit_dice="15d6")
    assert table.patch(f"creatures/{hoop}/", hit_points=50)["hit_dice"] is None
    assert "hit_points" in table.faults("creatures/", name="Ark")
    assert "already has Hoop" in table.faults("creatures/", name="HOOP", hit_points=3)["name"]


@pytest.mark.parametrize(
    "rows",
    [
        "Hoop, 15d6, mutated animal, , Turns metal to rubber\nArk, 40",
        "Hoop\t15d6\tMutated Animal\tnone\tTurns metal to rubber\r\n\r\nArk\t40\r\n",
        "\ufeffNotes;HP;Name;HD;Type\nTurns metal to rubber;;Hoop;15;mutated_animal\n;40;Ark;;",
        "| Name | HD | HP | Kind | Notes |\n|---|---|---|---|---|\n"
        "| Hoop | 15d6 | | Mutated animal | Turns metal to rubber |\n| Ark | | 40 | | |",
    ],
)
def test_rows_are_pasted_as_people_keep_them(table, rows):
    assert table.post("creatures/paste/", rows=rows)["added"] == ["Hoop", "Ark"]
    assert table.post("creatures/paste/", rows=rows)["already_there"] == ["Hoop", "Ark"]
    assert bestiary(table) == [ARK, HOOP]


def test_a_bad_row_is_named_and_nothing_is_added(table):
    faults = table.faults("creatures/paste/", rows="Ark, 40\nHoop, 15d6, rabbit")
    assert "Row 2. Kind: Choose one of" in faults["rows"]
    assert bestiary(table) == []


def test_foes_are_saved_from_a_fight(table):
    met = [foes(2, "3d6", name="Hoop"), foes(2, [10, 20], name="Ark"), foes(1, 5)]
    fight = table.new("combats/", participants=[table.adult()], foes=met)
    table.post("creatures/from-fight/", event=fight)
    assert [each[:3] for each in bestiary(table)] == [("Ark", None, 15), ("Hoop", "3d6", None)]


def test_it_is_copied_from_a_campaign_that_one_runs(table):
    other = Table()
    cult = other.new("alliances/", name="The Drowned")
    other.post("creatures/", name="Zealot", hit_points=9, alliance=cult)
    other.post("creatures/", name="Knight", hit_points=9, alliance=other.alliance["seekers"])
    table.post("creatures/copy/", campaign=other.id)
    knight, zealot = table.list("creatures/")
    assert knight["alliance"] == table.alliance["seekers"]
    assert (zealot["alliance"], zealot["gm_note"]) == (None, "Alliance: The Drowned")

    Seat.objects.filter(campaign=other.id).update(role="player")
    assert "campaign" in table.faults("creatures/copy/", campaign=other.id)
