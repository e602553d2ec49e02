from campaign.core.journal import facts as journal
from tests.support.table import foes


def a_rout(table, dead):
    party = [table.adult(table.haven) for _ in range(dead + 1)]
    return {"participants": party, "fallen": party[1:], "mark_dead": True, "foes": [foes(1, 5)]}


def test_a_preview_tells_what_would_follow(table):
    [fate] = table.preview("combats/", **a_rout(table, 1))["follow_ups"]
    assert (fate["id"], fate["summary"]) == (None, "Rex (2) died")
    assert table.list("events/") == []


def test_one_event_does_not_crowd_out_the_follow_ups_of_another(table, monkeypatch):
    monkeypatch.setattr(journal, "FOLLOW_UPS_TOLD", 2)
    table.post("combats/", **a_rout(table, 3))
    table.post("combats/", **a_rout(table, 1))
    for by in ("gm", "bob"):
        combats = table.list("events/?kind=combat", by)
        assert [len(each["follow_ups"]) for each in combats] == [1, 2]


def test_amending_a_combat_does_not_kill_again_one_who_came_back_that_day(table):
    rout = a_rout(table, 1)
    combat, [fallen] = table.new("combats/", **rout), rout["fallen"]
    table.post("fates/", character=fallen, state="active")
    table.post(f"events/{combat}/amend/", **rout, summary="The ford")
    assert table.get(f"characters/{fallen}/")["state"] == "active"
