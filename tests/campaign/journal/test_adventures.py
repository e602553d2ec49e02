import re

import pytest

from tests.support.table import foes


@pytest.fixture
def trip(table):
    return table.new("adventures/", name="Androids", patron=table.haven)


@pytest.fixture
def hero(table):
    return table.adult(player="ann")


def deed(table, trip, hero, points, **more):
    body = {"type": "special", "characters": [hero], "reason": "Rear guard", **more}
    return table.post("awards/", adventure=trip, points=points, **body)


def ledger(table, hero):
    return [(x["day"], x["points"], x["void"]) for x in table.list(f"characters/{hero}/ledger/")]


def test_a_draft_is_the_gm_s_and_moves_no_standing(table, trip, hero):
    draft = deed(table, trip, hero, 400)
    assert draft["state"] == "draft"
    assert table.standing(hero, table.haven) is None
    assert table.list("events/", by="ann") == []
    table.call("GET", f"events/{draft['id']}/", 404, by="ann")


def test_a_draft_shows_the_rank_that_it_would_bring_after_those_before_it(table, trip, hero):
    deed(table, trip, hero, 2_900)
    [change] = deed(table, trip, hero, 350)["changes"]
    assert (change["before"], change["after"]) == (
        {"rank": 1, "points": "2900.00"},
        {"rank": 2, "points": "250.00"},
    )


def test_a_close_posts_its_drafts_in_recorded_order_on_the_closing_day(table, trip, hero):
    table.clock(5)
    deed(table, trip, hero, -100, type="adjustment")
    deed(table, trip, hero, 300, day=2)
    table.clock(9)
    previewed = table.preview(f"adventures/{trip}/close/")
    assert ledger(table, hero) == []
    closed = table.post(f"adventures/{trip}/close/")
    assert (closed["lines"], closed["changes"]) == (previewed["lines"], previewed["changes"])
    assert ledger(table, hero) == [(9, "300.00", False), (9, "-100.00", False)]
    assert table.standing(hero, table.haven) == (1, "300.00")
    assert table.refusal(f"adventures/{trip}/close/") == "already_closed"


def test_a_close_works_drafts_out_afresh(table, trip, hero):
    table.post("combats/", adventure=trip, participants=[hero], foes=[foes(1, 10)])
    table.patch("", house_rules={"points_per_hit_point": 3})
    table.post(f"adventures/{trip}/close/")
    assert table.standing(hero, table.haven) == (1, "30.00")


def test_a_close_that_fails_names_every_draft_at_fault_and_posts_none(table, trip, hero):
    for summary in ("First", "Second"):
        huge = [foes(1_000, 1_000)]
        table.post("combats/", adventure=trip, participants=[hero], foes=huge, summary=summary)
    deed(table, trip, hero, 10)
    table.patch("", house_rules={"points_per_hit_point": 100_000})
    errors = table.call("POST", f"adventures/{trip}/close/", 409)["errors"]
    assert [error["detail"].split(":")[0] for error in errors] == ["“First”", "“Second”"]
    assert ledger(table, hero) == []
    assert table.get(f"adventures/{trip}/")["closed"] is False


def test_drafts_are_edited_and_deleted_freely_but_nothing_else_is(table, trip, hero):
    kept, dropped = (f"events/{deed(table, trip, hero, 400)['id']}/" for _ in range(2))
    assert table.patch(kept, points="1,200")["lines"][0]["points"] == "1200.00"
    assert table.refusal(f"{kept}void/", reason="No") == "not_posted"
    table.call("DELETE", dropped, 204)
    table.call("GET", dropped, 404)
    table.post(f"adventures/{trip}/close/")
    assert table.standing(hero, table.haven) == (1, "1200.00")
    for method in ("PATCH", "DELETE"):
        assert table.call(method, kept, 409)["errors"][0]["code"] == "not_a_draft"


def test_a_late_deed_posts_at_once_on_the_closing_day(table, trip, hero):
    table.post(f"adventures/{trip}/close/")
    table.clock(20)
    assert deed(table, trip, hero, 50)["state"] == "posted"
    assert ledger(table, hero) == [(1, "50.00", False)]


def test_voiding_a_close_reopens_the_adventure(table, trip, hero):
    first, second = (deed(table, trip, hero, points)["id"] for points in (400, 50))
    table.clock(7)
    close = table.new(f"adventures/{trip}/close/")
    table.clock(30)
    table.void(close)
    assert table.get(f"events/{first}/")["state"] == "draft"
    assert table.standing(hero, table.haven) == (1, "0.00")

    table.patch(f"events/{first}/", points=300, reason="A spoiler")
    table.call("DELETE", f"events/{second}/", 204)
    assert "spoiler" not in table.page(f"characters/{hero}/", by="ann")
    table.post(f"adventures/{trip}/close/")
    assert ledger(table, hero) == [(7, "300.00", False), (7, "50.00", True), (7, "400.00", True)]
    assert [line["points"] for line in table.get(f"events/{first}/")["lines"]] == ["300.00"]


def test_an_amended_deed_keeps_its_place_in_the_close(table, trip, hero):
    gain = deed(table, trip, hero, 400)["id"]
    deed(table, trip, hero, -300, type="adjustment")
    table.clock(4)
    table.post(f"adventures/{trip}/close/")
    table.post(
        f"events/{gain}/amend/", type="special", characters=[hero], points=500, reason="More"
    )
    assert ledger(table, hero) == [(4, "-300.00", False), (4, "500.00", False), (4, "400.00", True)]
    assert table.standing(hero, table.haven) == (1, "200.00")


def test_the_fallen_die_when_the_adventure_closes(table, trip, hero):
    juno = table.adult()
    fight = {"participants": [hero, juno], "fallen": [juno], "foes": [foes(1, 10)]}
    table.post("combats/", adventure=trip, mark_dead=True, **fight)
    states = [table.get(f"characters/{juno}/")["state"]]
    close = table.new(f"adventures/{trip}/close/")
    states.append(table.get(f"characters/{juno}/")["state"])
    table.void(close)
    assert [*states, table.get(f"characters/{juno}/")["state"]] == ["active", "dead", "active"]


def test_a_draft_taken_out_of_its_adventure_is_about_its_new_ledgers_alone(table, trip, hero):
    cult = table.new("communities/", name="The Cult", hidden=True)
    draft = deed(table, trip, hero, 200)["id"]
    table.patch(f"events/{draft}/", adventure=None, communities=[cult])
    assert table.standing(hero, cult) == (1, "200.00")
    assert table.list("events/", by="bob") == []


def test_an_amended_close_stays_in_its_adventure_and_corrects_the_closing_day(table, trip):
    table.clock(9)
    close = table.new(f"adventures/{trip}/close/", day=5)
    other = table.new("adventures/", name="The Lost Road")
    assert "adventure" in table.faults(f"events/{close}/amend/", adventure=other)
    table.void(table.new(f"events/{close}/amend/", day=3))
    assert table.post(f"adventures/{trip}/close/")["day"] == 3


def test_a_close_behind_an_opening_balance_is_warned_of_once(table, trip, hero):
    deed(table, trip, hero, 200)
    deed(table, trip, hero, 300)
    table.clock(5)
    table.post("opening-balances/", character=hero, community=table.haven, rank=2, points=0)
    warnings = table.preview(f"adventures/{trip}/close/", day=2)["warnings"]
    assert [each["code"] for each in warnings] == ["behind_opening_balance"]


def new_ranks(table, trip):
    recap = table.get(f"adventures/{trip}/recap/", by="ann")["markdown"]
    return re.findall(r"Rex is Rank (\d+) with Haven", recap)


def test_a_recap_s_new_ranks_follow_voids_and_amendments(table, trip, hero):
    first, second = (deed(table, trip, hero, points)["id"] for points in (2_900, 100))
    table.post(f"adventures/{trip}/close/")
    assert new_ranks(table, trip) == ["2"]

    table.void(second)
    assert new_ranks(table, trip) == []

    body = {"type": "special", "characters": [hero], "reason": "Rear guard", "points": 9_000}
    table.post(f"events/{first}/amend/", **body)
    assert new_ranks(table, trip) == ["3"]  # 3,000 and 6,000


def test_a_recap_claims_a_forgotten_deed_s_rank_but_not_another_event_s(table, trip, hero):
    deed(table, trip, hero, 100)
    table.post(f"adventures/{trip}/close/")
    table.award(hero, table.haven, 2_900)
    deed(table, trip, hero, 100)
    assert new_ranks(table, trip) == []

    deed(table, trip, hero, 5_900)
    assert new_ranks(table, trip) == ["3"]


def test_the_journal_s_row_for_a_close_follows_a_void_too(table, trip, hero):
    award = deed(table, trip, hero, 3_000)["id"]
    table.post(f"adventures/{trip}/close/")
    assert "→ Rank 2" in table.page("journal/")
    table.void(award)
    assert "→ Rank 2" not in table.page("journal/")


def test_a_death_is_told_before_the_close_and_in_the_recap(table, trip, hero):
    tok = table.adult(table.haven, name="Tok")
    fight = {"participants": [hero, tok], "fallen": [tok], "foes": [foes(1, 10)]}
    table.post("combats/", adventure=trip, mark_dead=True, **fight)
    assert "Marked dead at the close: Tok." in table.page(f"adventures/{trip}/close/")
    table.post(f"adventures/{trip}/close/")
    assert "Tok died" in table.page(f"adventures/{trip}/", by="bob")


def test_reopening_leads_back_to_the_adventure(table, trip):
    path = f"journal/{table.new(f'adventures/{trip}/close/')}/void/"
    assert "Reopen it" in table.page(path)
    assert table.submit(path, {"reason": "Too soon"}).url == table.url(f"adventures/{trip}/")


def test_one_character_in_two_ledgers_is_not_each(table, hero):
    table.award(hero, table.new("communities/", name="Cambol"), 300, credit_own=True)
    assert ">300</span>" in table.page("journal/")
