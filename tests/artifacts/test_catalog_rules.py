from collections import Counter

import pytest

from artifacts.rules.catalog import CATALOG, TAGS, CellSet
from characters.rules.kinds import Kind


def test_the_catalog_is_whole():
    sections = Counter(entry.section for entry in CATALOG.values())
    assert sections == {"power": 17, "weapons": 19, "war_machines": 5, "other": 4}


def test_a_laser_rifle_has_a_value_a_price_and_three_kinds_of_cell():
    rifle = CATALOG["laser-rifle"]
    assert (rifle.value_points, rifle.value_ranks, rifle.price) == (2_000_00, None, 3_500_00)
    assert rifle.cells == (CellSet("c-cell", 1, 5), CellSet("f-cell", 1, 10), CellSet("q-cell", 1))


@pytest.mark.parametrize(
    ("key", "kind", "screens"),
    [
        ("warbot", Kind.ROBOT, (200,)),
        ("death-machine", Kind.ROBOT, (400,)),
        ("think-tank", Kind.ROBOT, ()),
        ("aataav", Kind.OTHER, (300,)),
        ("aquabot", Kind.OTHER, (500, 500)),
    ],
)
def test_war_machines_are_foes_with_no_value_or_price(key, kind, screens):
    machine = CATALOG[key]
    assert (machine.foe_kind, machine.screens) == (kind, screens)
    assert machine.value_points is machine.value_ranks is machine.price is None


def test_a_rifle_is_no_foe():
    assert CATALOG["laser-rifle"].foe_kind is None


def test_only_the_gm_is_told_of_the_self_destruct():
    assert "self-destruct" in CATALOG["aataav"].gm_note
    assert "destruct" not in CATALOG["aataav"].description


def test_every_entry_is_sound():
    for entry in CATALOG.values():
        assert entry.value_points is None or entry.value_ranks is None, entry.key
        assert set(entry.tags) <= set(TAGS), entry.key
        for cell in [*(each.cell for each in entry.cells), *entry.refuses]:
            assert "power" in CATALOG[cell].tags, entry.key


def test_no_appearance_gives_away_a_name_or_a_tag():
    for entry in CATALOG.values():
        telling = {*entry.name.lower().split(), *entry.tags}
        assert not telling & set(entry.appearance.replace(",", "").split()), entry.key
