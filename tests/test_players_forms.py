"""Every form that a player can open offers only what they can do, and starts on their character."""

import pytest
from django.db import transaction

from campaign.core.inputs import Ref
from campaign.core.journal.registry import kinds
from characters.inputs import CharacterRef
from tests.characters.robots.workshop import RUNNER
from tests.support.table import Table

THINGS = ("laser-rifle", "c-cell", "q-cell", "a-cell", "popper-pellet", "solar-recharger")
PATHS = [
    *(f"record/{kind.path}/" for kind in kinds.values() if kind.path and kind.open_to_players()),
    *(f"requests/new/{kind.path}/" for kind in kinds.values() if kind.requestable),
]


def equip(table, player):
    """The ids of all that one player has."""
    who = table.adult(table.haven, rank=3, name=player.title(), player=player)
    design = table.new("robot-designs/", by=player, name="Tin", parts=RUNNER)
    robot = table.post("robot-acceptances/", design=design)["result"]["character"]
    things = [table.new("artifacts/", catalog=key, holder=who) for key in THINGS]
    suit = table.new("artifacts/", name="Suit", holder=who, category="armor", caliber=2)
    truck = table.new("artifacts/", name="Truck", holder=who, tags=["vehicle", "ai"])
    table.post("armor-cells/", artifact=suit)
    shields = table.post("new-shields/", character=who, strength=9)["result"]["shields"]
    return {who, robot, suit, truck, *things, *shields}


@pytest.fixture
def table(db):
    return Table(gear_points=True, power_points=True)


def test_a_players_form_offers_only_their_own_and_never_ends_in_a_denial(table):
    bobs, anns = equip(table, "bob"), equip(table, "ann")
    ann, offered = table.browser("ann"), set()
    assert len(PATHS) > 20
    for path in PATHS:
        page = ann.get(table.url(path))
        assert "gm_note" not in page.text, path
        fields = [each for each in page.context["form"].leaves() if each.shown]
        start = {each.name: each.text for each in fields if each.text}
        for field in (each for each in fields if isinstance(each.field, Ref)):
            choices = {option["value"] for option in field.options}
            offered |= choices
            if field.field.anyones:
                continue
            assert not choices & bobs, (path, field.name)
            if isinstance(field.field, CharacterRef):
                assert field.text in anns, (path, field.name)
        for filled in ({}, {"strength": 5}):
            with transaction.atomic():
                answer = ann.post(table.url(path), start | filled)
                transaction.set_rollback(True)
            assert answer.status_code in (302, 400, 409), path
    assert anns <= offered


def test_a_shield_and_a_cell_are_added_as_their_forms_start(table):
    who = table.adult(player="ann")
    assert "Fit a cell" not in table.page("shields/", by="ann")
    table.new("artifacts/", name="Scout armor", holder=who)
    table.new("artifacts/", catalog="a-cell", holder=who)
    for path, typed in (("record/new-shields/", {"strength": 20}), ("record/armor-cells/", {})):
        form = table.browser("ann").get(table.url(path)).context["form"]
        assert table.submit(path, form.data | typed, by="ann").status_code == 302


def test_a_form_whose_thing_has_changed_hands_says_so_and_keeps_what_was_typed(table):
    bobs = table.adult(player="bob")
    typed = {"character": bobs, "strength": 20, "name": "Force belt"}
    answer = table.submit("record/new-shields/", typed, by="ann")
    assert answer.status_code == 403
    assert 'value="Force belt"' in answer.text
