import pytest

from tests.support.table import Table, foes

# The party, those who fall, the foes, each survivor's share, and that with `starters`.
FIGHTS = [
    (8, 0, [foes(4, 15, "captured")], "75.00", "75.00"),
    (8, 3, [foes(6, 20), foes(2, 20, "fled"), foes(1, 15, "fled")], "240.00", "150.00"),
    (5, 1, [foes(1, 15), foes(4, 20), foes(2, 15, "captured")], "312.50", "250.00"),
]


def shares(event):
    return [line["points"] for line in event["lines"]]


@pytest.mark.parametrize("divisor", ["survivors", "starters"])
def test_the_three_android_fights(db, divisor):
    table = Table(combat_divisor=divisor)
    party = [table.adult(table.haven) for _ in range(8)]
    for size, fall, beaten, by_survivors, by_starters in FIGHTS:
        fight = table.post("combats/", participants=party[:size], fallen=party[:fall], foes=beaten)
        share = by_survivors if divisor == "survivors" else by_starters
        assert shares(fight) == [share] * (size - fall)


def test_a_line_explains_itself(table):
    party = [table.adult(table.haven) for _ in range(5)]
    fight = table.post("combats/", participants=party, foes=[foes(6, 20, name="android warriors")])
    assert fight["lines"][0]["steps"] == [
        "6 android warriors × 20 HP × 10 = 1,200",
        "shared by 5 survivors = 240",
    ]


def test_npc_allies_take_a_share_that_goes_to_no_ledger(table):
    hero = table.adult(table.haven)
    fight = table.post("combats/", participants=[hero], npc_allies=2, foes=[foes(1, 10)])
    assert shares(fight) == ["33.33"]


def test_an_older_reading_counts_those_who_fled(db):
    table = Table(fled_foes_count=True, points_per_hit_point=1, rounding="whole")
    party = [table.adult(table.haven), table.adult(table.haven)]
    fight = table.post("combats/", participants=party, foes=[foes(1, 10), foes(1, 15, "fled")])
    assert shares(fight) == ["13.00", "13.00"]
    assert fight["lines"][0]["steps"][-1] == "rounded to 13"


def test_a_combat_needs_a_survivor(table):
    hero = table.adult(table.haven)
    body = {"participants": [hero], "fallen": [hero], "npc_allies": 3, "foes": [foes(1, 1)]}
    assert table.refusal("combats/", **body) == "no_survivors"


def test_the_fallen_may_be_marked_dead_and_a_void_revives_them(table):
    hero, juno = table.adult(table.haven), table.adult(table.haven)
    fight = table.new(
        "combats/", participants=[hero, juno], fallen=[juno], mark_dead=True, foes=[foes(1, 1)]
    )
    assert table.get(f"characters/{juno}/")["state"] == "dead"
    table.void(fight)
    assert table.get(f"characters/{juno}/")["state"] == "active"


def test_a_deed_is_credited_in_full_to_each_community_once(table):
    cambol = table.new("communities/", name="Cambol")
    local, stranger = table.adult(table.haven), table.adult(cambol)
    body = {"type": "mission", "characters": [local, stranger], "points": 50, "reason": "Hired"}

    def credited(**more):
        lines = table.preview("awards/", communities=[table.haven], **body, **more)["lines"]
        return [(line["character"], line["community"], line["points"]) for line in lines]

    at_haven = [(local, table.haven, "50.00"), (stranger, table.haven, "50.00")]
    assert credited() == [*at_haven, (stranger, cambol, "50.00")]
    assert credited(credit_own=False) == at_haven


def test_the_preview_warns_of_a_character_who_would_get_nothing(table):
    krell = table.adult(name="Krell")
    preview = table.preview("combats/", participants=[krell], foes=[foes(1, 10)])
    assert preview["lines"] == []
    assert [w["detail"] for w in preview["warnings"]] == [
        "Nothing for Krell: no community hears of it."
    ]


def test_a_mission_is_payable_in_part(table):
    hero = table.adult(table.haven)
    paid = table.post(
        "awards/", type="mission", characters=[hero], points=30, promised=50, reason="Escort"
    )
    assert paid["lines"][0]["steps"][0] == "mission: 30 paid of 50 promised"


def test_a_negotiation_is_worth_nothing_by_itself(table):
    hero = table.adult(table.haven)
    assert (
        table.post("negotiations/", participants=[hero], foes=[{"hit_points": 10}])["lines"] == []
    )


def test_rolls_at_the_table_apply_rank_and_are_the_gm_s(table):
    cambol = table.new("communities/", name="Cambol", hostile_to=[table.haven])
    mill = table.new("bases/", community=table.haven, name="The mill", tech_level="II")
    elder, youth = table.adult(table.haven, 4, charisma=12, player="ann"), table.adult(table.haven)

    def needs(path, **body):
        checks = table.post(path, characters=[elder, youth], **body)["result"]["checks"]
        return [(check["needs"], check["success"]) for check in checks]

    assert needs("reaction-rolls/", community=table.haven, roll=12) == [(16, True), (11, False)]
    assert needs("reaction-rolls/", community=cambol, roll=9) == [(8, False), (9, True)]
    assert needs("shopping-rolls/", base=mill, chance=15, roll=20) == [(23, True), (17, False)]
    assert needs("research-rolls/", chance=30, roll=38) == [(38, True)]
    assert table.list("events/?kind=reaction_roll", by="ann") == []


def test_a_preview_rolls_no_die_and_an_amendment_keeps_its_own(table):
    body = {"characters": [table.adult(table.haven)], "chance": 30}
    assert table.preview("research-rolls/", **body)["result"]["roll"] is None
    rolled = table.post("research-rolls/", **body)
    amended = table.post(f"events/{rolled['id']}/amend/", **body | {"chance": 40})
    assert amended["rolls"] == rolled["rolls"]
    assert 1 <= amended["result"]["roll"] <= 100
