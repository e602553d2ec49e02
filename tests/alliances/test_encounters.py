"""Perks as they reach the ledgers, through combats and negotiations."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from characters.rules.foes import FoeOutcome
from characters.rules.kinds import Kind
from tests.support.table import Table, foes

KNIGHTS = "knights-of-genetic-purity"


def test_the_worked_example(table):
    earns = {
        KNIGHTS: "650.00",
        "healers": "0.00",
        "friends-of-entropy": "900.00",
        "seekers": "900.00",
    }
    party = {key: table.adult(table.alliance[key]) for key in earns}
    archivists = foes(3, 10, "captured", kind="humanoid", alliance=table.alliance["archivists"])
    table.post(
        "combats/",
        participants=list(party.values()),
        communities=[table.haven],
        foes=[foes(2, 50, kind="robot"), archivists],
    )
    for key, member in party.items():
        assert table.standing(member, table.alliance[key]) == (1, earns[key])
        assert table.standing(member, table.haven) == (1, "325.00")


def test_the_preview_explains_a_perk_and_warns_of_a_blank_that_it_needs(table):
    knight = table.adult(table.alliance[KNIGHTS])
    known = table.preview("combats/", participants=[knight], foes=[foes(1, 10, kind="humanoid")])
    assert known["lines"][0]["steps"][-1] == "× 2: the foes included a humanoid = 200"
    assert known["warnings"] == []
    blank = table.preview("combats/", participants=[knight], foes=[foes(1, 10)])
    assert [warning["code"] for warning in blank["warnings"]] == ["perk_needs_foe"]


@pytest.mark.parametrize("perk_scope", ["own_alliance", "everywhere"])
def test_one_characters_alliance_never_changes_anothers_points(db, perk_scope):
    table = Table(perk_scope=perk_scope)
    alliances = [key for name, key in table.alliance.items() if name != "the-created"]
    members, townsman = [table.adult(each) for each in alliances], table.adult(table.haven)
    member = st.sampled_from(members)
    foe = st.fixed_dictionaries(
        {
            "count": st.integers(1, 9),
            "hit_points": st.integers(1, 99),
            "kind": st.sampled_from(Kind),
            "alliance": st.sampled_from([None, *table.alliance.values()]),
        }
    )

    @settings(max_examples=25)
    @given(
        pair=st.lists(member, min_size=2, max_size=2, unique=True),
        groups=st.lists(st.tuples(foe, st.sampled_from(FoeOutcome)), min_size=1, max_size=4),
        fought=st.booleans(),
    )
    def holds(pair, groups, fought):
        met = [group | {"outcome": outcome} if fought else group for group, outcome in groups]

        def earned_beside(companion):
            event = table.preview(
                "combats/" if fought else "negotiations/",
                participants=[companion, pair[0]],
                communities=[table.haven],
                foes=met,
            )
            return [line for line in event["lines"] if line["character"] == pair[0]]

        assert earned_beside(pair[1]) == earned_beside(townsman)

    holds()
