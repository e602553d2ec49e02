import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, transaction

from characters.models import Ledger, Line, RunningTotal


@pytest.fixture
def pike(table):
    return table.new("characters/", name="Pike", kind="humanoid", community=table.haven)


def test_the_rite_makes_rank_1_everywhere_and_happens_once(table, pike):
    cambol = table.new("communities/", name="Cambol")
    table.award(pike, table.haven, "9,500")
    rite = table.post("rites/", character=pike)
    assert [change["after"] for change in rite["changes"]] == [{"rank": 3, "points": "500.00"}]
    table.award(pike, cambol, 10)
    assert table.standing(pike, cambol) == (1, "10.00")
    assert table.refusal("rites/", character=pike) == "already_adult"

    table.void(rite["id"])
    assert table.standing(pike, table.haven) == (0, "9500.00")
    assert table.standing(pike, cambol) == (0, "10.00")


def test_a_loss_before_the_rite_comes_out_of_what_was_banked(table, pike):
    table.award(pike, table.haven, 3_000)
    table.clock(5)
    table.post("rites/", character=pike)
    table.award(pike, table.haven, -1, day=2)
    assert table.standing(pike, table.haven) == (1, "2999.00")


def test_a_child_s_opening_balance_is_rank_0(table, pike):
    balance = {"character": pike, "community": table.haven, "points": 400}
    assert table.refusal("opening-balances/", rank=1, **balance) == "not_adult"
    table.post("opening-balances/", rank=0, **balance)
    assert table.standing(pike, table.haven) == (0, "400.00")


def test_a_line_behind_an_opening_balance_changes_nothing_and_warns(table):
    table.clock(10)
    hero = table.adult(table.haven, rank=3)
    early = table.post(
        "awards/", type="special", characters=[hero], points=500, reason="Old", day=4
    )
    assert [warning["code"] for warning in early["warnings"]] == ["behind_opening_balance"]
    assert table.standing(hero, table.haven) == (3, "0.00")


def test_a_standing_says_what_the_next_rank_costs(table, pike):
    hero = table.adult(table.haven, rank=2)
    rows = {
        row["character"]: (row["title"], row["next_rank_cost"]) for row in table.list("standings/")
    }
    assert rows == {pike: ("Child", None), hero: ("Novice", "6000.00")}


def test_a_ledger_is_paged_newest_first_with_running_totals(table):
    hero = table.adult(table.haven)
    table.clock(9)
    awards = [table.award(hero, table.haven, 1_000, day=day) for day in (9, 3, 3, 1, 5)]
    table.void(awards[2])
    lines = table.list(f"characters/{hero}/ledger/?page_size=2")
    assert [(x["day"], x["void"], x["rank_after"], x["points_after"]) for x in lines] == [
        (9, False, 2, "1000.00"),
        (5, False, 2, "0.00"),
        (3, True, None, None),
        (3, False, 1, "2000.00"),
        (1, False, 1, "1000.00"),
    ]


def test_what_rank_does_at_home_abroad_and_among_enemies(table):
    friends = table.new("communities/", name="Weir")
    enemies = table.new("communities/", name="Cambol", hostile_to=[table.haven])
    hero = table.adult(table.haven, rank=4, charisma=12, player="ann")

    def effects(community):
        got = table.get(f"characters/{hero}/effects/?community={community}", by="ann")
        names = (
            "charisma",
            "shopping_bonus",
            "borrow_limit_gold",
            "shelter_nights",
            "research_modifier",
        )
        return [got[name] for name in names]

    assert effects(table.haven) == [16, 8, 400, 4, -8]
    assert effects(friends) == [13, 2, 0, 0, -8]
    assert effects(enemies)[0] == 8
    table.call("GET", f"characters/{hero}/effects/", 404, by="bob")


def test_death_follows_the_order_of_days_and_earlier_deeds_still_pay(table):
    hero = table.adult(table.haven)
    table.clock(9)
    table.post("fates/", character=hero, state="dead")
    table.post("fates/", character=hero, state="retired", day=3)
    table.award(hero, table.haven, 75, day=2)
    assert table.get(f"characters/{hero}/")["state"] == "dead"
    assert table.standing(hero, table.haven) == (1, "75.00")


@pytest.mark.postgres
@pytest.mark.parametrize(
    "meddle", ["UPDATE characters_line SET points = 1", "DELETE FROM characters_line"]
)
def test_the_database_refuses_to_change_a_line(table, meddle):
    table.award(table.adult(table.haven), table.haven, 75)
    with pytest.raises(IntegrityError, match="never changed"), transaction.atomic():
        transaction.get_connection().cursor().execute(meddle)
    assert Line.objects.get().points == 7_500


@pytest.mark.parametrize("cache", [Ledger, RunningTotal])
def test_verify_finds_a_wrong_cache_and_repairs_it(table, cache, capsys):
    hero = table.adult(table.haven, name="Mara")
    table.award(hero, table.haven, 3_100)
    call_command("verify")
    cache.objects.update(rank=9)
    with pytest.raises(CommandError, match="differ: 1"):
        call_command("verify")
    assert "Mara with Haven" in capsys.readouterr().out
    call_command("verify", "--repair")
    call_command("verify")
    assert table.standing(hero, table.haven) == (2, "100.00")
