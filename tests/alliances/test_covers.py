"""Changing a secret member's cover."""

import pytest


@pytest.fixture
def seekers(table):
    return table.alliance["seekers"]


@pytest.fixture
def spy(table, seekers):
    return table.adult(seekers, secret=True, cover=table.haven)


def belonging(table, character, by="gm"):
    seen = table.get(f"characters/{character}/", by)
    return seen["community"], seen["secret"], seen["cover"]


def as_bob_reads(table, event):
    told = table.get(f"events/{event}/", "bob")
    return told["summary"].replace(" (2)", ""), told["details"], told["warnings"], told["result"]


def test_a_move_to_another_town_changes_the_cover_and_reads_like_anyones(table, spy, seekers):
    oakridge = table.new("communities/", name="Oakridge")
    move = {"community": oakridge, "reason": "Haven burned"}
    moved = table.new("transfers/", character=spy, **move)
    plain = table.new("transfers/", character=table.adult(table.haven), **move)
    assert belonging(table, spy) == (seekers, True, oakridge)
    assert belonging(table, spy, "bob") == (oakridge, False, None)
    assert as_bob_reads(table, moved) == as_bob_reads(table, plain)
    table.void(moved)
    assert belonging(table, spy) == (seekers, True, table.haven)


def test_a_cover_can_throw_them_out(table, spy, seekers):
    ejected = table.new("ejections/", character=spy, from_cover=True)
    plain = table.new("ejections/", character=table.adult(table.haven))
    assert belonging(table, spy) == (seekers, True, None)
    assert as_bob_reads(table, ejected) == as_bob_reads(table, plain)
    assert table.refusal("ejections/", character=spy, from_cover=True) == "not_a_member"


def test_a_move_to_another_alliance_warns_that_the_secret_one_ends(table, spy):
    move = {"character": spy, "community": table.alliance["healers"], "reason": "Converted"}
    (warning,) = table.preview("transfers/", **move)["warnings"]
    assert warning["code"] == "secret_membership_ends"


def test_nobody_is_transferred_to_where_they_belong(table, spy, seekers):
    for who, where in [(spy, seekers), (spy, table.haven), (table.adult(table.haven), table.haven)]:
        move = {"character": who, "community": where, "reason": "A slip"}
        assert table.refusal("transfers/", **move) == "already_a_member"
