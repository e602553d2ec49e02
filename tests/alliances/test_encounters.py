"""Perks as they reach the ledgers, through combats and negotiations."""

from tests.support.table import foes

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
