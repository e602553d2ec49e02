"""The GM's own alliances, changes to the thirteen, and ladders of NPCs."""

import pytest

from tests.support.table import foes
from tests.support.words import says


@pytest.fixture
def healers(table):
    return table.alliance["healers"]


def earns(table, member, **foe):
    event = table.post("combats/", participants=[member], foes=[foes(1, 10, **foe)])
    return event["lines"][0]["points"]


def test_a_new_alliance_is_built_from_the_same_kinds_of_perk(table, healers):
    answer = table.submit(
        "alliances/new/",
        {
            "name": "Weeders",
            "perks.0.kind": "beating",
            "perks.0.amount": "1.5",
            "perks.0.foe_kinds": ["mutated_plant"],
            "perks.0.foe_alliances": [healers],
            "perks.1.kind": "",
            "chances.pure_strain_human": "45",
        },
    )
    words = "× 1.50 for beating foes that include a mutated plant or a member of Healers."
    assert words in table.page(answer.url, "bob")
    hero = table.adult(table.haven, rank=3)
    weeders = answer.url.split("/")[-2]
    table.post("join-attempts/", character=hero, alliance=weeders, roll=45)
    assert earns(table, hero, kind="mutated_plant") == "150.00"
    assert earns(table, hero, kind="robot") == "100.00"


def test_a_change_of_perks_applies_afterwards_is_noted_and_can_be_voided(table, healers):
    healer = table.adult(healers)
    assert earns(table, healer) == "0.00"
    table.patch(f"alliances/{healers}/", perks=[{"kind": "beating", "amount": 3}])
    assert earns(table, healer) == "300.00"
    (change,) = table.list("events/?kind=terms_change", "bob")
    assert {"No longer: × 0 for beating any foe.", "Now: × 3 for beating any foe."} < set(
        change["details"]
    )
    table.void(change["id"])
    assert earns(table, healer) == "0.00"
    assert table.standing(healer, healers) == (1, "300.00")


def test_a_patch_leaves_alone_what_it_does_not_name(table):
    path = f"alliances/{table.alliance['brotherhood-of-thought']}/"
    before = table.get(path)
    assert table.patch(path) == before
    assert table.list("events/") == []
    after = table.patch(path, chances={"robot": 5})
    assert after == before | {"chances": before["chances"] | {"robot": 5}}


def test_the_created_can_be_opened(table):
    created = table.alliance["the-created"]
    table.patch(f"alliances/{created}/", closed_to_players=False)
    assert table.get(f"characters/{table.adult(created)}/")["community"] == created


def test_the_form_removes_a_perk_and_keeps_what_was_typed_beside_a_slip(table, healers):
    path = f"alliances/{healers}/edit/"
    rows = {"perks.0.kind": "beating", "perks.0.remove": "on", "perks.1.kind": "lending_cap"}
    slip = table.submit(path, rows | {"perks.1.amount": "9"})
    assert slip.status_code == 400
    assert "a whole number from 1 to 7" in slip.text
    assert 'value="9"' in slip.text
    table.submit(path, rows | {"perks.1.amount": "3"})
    words = table.get(f"alliances/{healers}/")["perks_in_words"]
    assert words == ["Nothing above Tech Level III is lent."]


def test_a_perk_needs_its_amount(table):
    assert "perks.0.amount" in table.faults("alliances/", name="Mutes", perks=[{"kind": "defect"}])


def test_the_restorationists_ship_with_titles_and_a_ladder(table):
    restorationists = table.alliance["restorationists"]
    member = table.adult(restorationists, rank=9)
    assert table.list(f"standings/?character={member}")[0]["title"] == "Architect"
    page = table.page(f"communities/{restorationists}/")
    assert "Morale 8 · AC 0 · Level 0 · Damage 1d4 · Str 9 · Mental 11" in page


def test_the_sign_is_for_members_and_the_statistics_of_npcs_for_the_gm(table):
    restorationists = table.alliance["restorationists"]
    table.adult(restorationists, player="ann")
    path = f"communities/{restorationists}/"
    seen = {
        by: table.page(path, by) + str([table.get(path, by), table.get(f"{path}npc-ladder/", by)])
        for by in ("gm", "ann", "bob")
    }
    assert [by for by, text in seen.items() if "cross or ankh" in text] == ["gm", "ann"]
    assert [by for by, text in seen.items() if says(text, "1d4")] == ["gm"]
    assert all("Architect" in text for text in seen.values())


def test_a_town_may_keep_a_ladder_too(table):
    path = f"communities/{table.haven}/npc-ladder/"
    table.submit(path, {"rungs.0.rank": "IV", "rungs.0.gear": "musket", "rungs.1.rank": "2"})
    rungs = table.get(path)["rungs"]
    assert [(rung["rank"], rung["gear"]) for rung in rungs] == [(2, ""), (4, "musket")]
    twice = table.call("PATCH", path, 400, {"rungs": [{"rank": 2}, {"rank": "II"}]})
    assert twice["errors"][0]["attr"] == "rungs.1.rank"
    assert table.patch(path, rungs=[]) == {"rungs": []}
