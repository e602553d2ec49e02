"""Everyday slips that are refused, or warned of."""

import pytest

NAMED = {
    "communities": {},
    "alliances": {},
    "adventures": {},
    "characters": {"kind": "humanoid"},
}


def codes(answer):
    return [each["code"] for each in answer.get("warnings", [])]


def test_the_clock_does_not_move_to_today(table):
    assert table.refusal("clock/", day=1) == "already_today"


@pytest.mark.parametrize("things", NAMED)
def test_a_name_that_is_in_use_is_warned_of_in_any_letter_case(table, things):
    path, fields = f"{things}/", NAMED[things]
    assert codes(table.post(path, name="Inés Vale", **fields)) == []
    assert codes(table.post(path, name="INES  vale", **fields)) == ["name_in_use"]
    table.submit(f"{path}new/", {"name": "inés vale", **fields})
    assert "is already called" in table.page("journal/")


def test_a_change_of_name_is_warned_of_and_no_other_edit(table):
    path = f"communities/{table.new('communities/', name='Weir')}/"
    assert codes(table.patch(path, name="haven")) == ["name_in_use"]
    assert codes(table.patch(path, description="Another")) == []


def test_the_warning_gives_no_hidden_name_away_on_a_shared_screen(table):
    table.new("communities/", name="Vault", hidden=True)
    table.browser().post(table.url("lens/"), {"lens": "hiding"})
    table.submit("communities/new/", {"name": "Vault"})
    assert "is already called" not in table.page("journal/")


@pytest.mark.parametrize(("typed", "roll"), [("00", 100), ("07", 7)])
def test_percentile_dice_are_typed_as_they_read(table, typed, roll):
    attempt = {"character": table.adult(table.haven, rank=3), "alliance": table.alliance["healers"]}
    assert table.preview("join-attempts/", **attempt, roll=typed)["result"]["roll"] == roll
    assert "roll" in table.faults("join-attempts/", **attempt, roll=0)
    assert (
        table.post("research-rolls/", characters=[attempt["character"]], roll=typed)["result"][
            "roll"
        ]
        == roll
    )


@pytest.mark.parametrize("player", ["bob", None])
def test_a_request_ends_when_its_character_changes_hands(table, player):
    healers = table.alliance["healers"]
    rex, odo = (
        table.adult(table.haven, rank=3, player="ann", name=name) for name in ("Rex", "Odo")
    )
    ended, waiting = (
        table.new("requests/join-attempts/", by="ann", character=who, alliance=healers)
        for who in (rex, odo)
    )
    table.patch(f"characters/{odo}/", charisma=12)
    table.patch(f"characters/{rex}/", player=player)
    assert table.refusal(f"requests/{ended}/approve/") == "already_answered"
    assert "changed hands" in table.get(f"requests/{ended}/", "ann")["reason"]
    assert table.get(f"requests/{waiting}/")["state"] == "waiting"
