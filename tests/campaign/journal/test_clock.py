def today(table):
    return table.get("")["day"]


def test_nothing_is_recorded_on_a_day_to_come(table):
    assert table.refusal("rites/", character=table.adult(adult=False), day=2) == "future_day"


def test_the_clock_goes_back_only_over_days_that_are_not_in_use(table):
    table.clock(10)
    award = table.award(table.adult(), table.haven, 5, day=6)
    table.clock(40)
    table.clock(6)
    assert table.refusal("clock/", day=5) == "days_in_use"
    table.void(award)
    table.clock(5)
    assert today(table) == 5


def test_the_clock_is_a_chain(table):
    first, second = table.clock(10), table.clock(4)
    refused = table.call("POST", f"events/{first['id']}/void/", 409, {"reason": "No"})["errors"][0]
    assert refused["code"] == "has_dependents"
    assert second["summary"] in refused["detail"]
    table.void(second["id"])
    assert today(table) == 10


def test_a_whole_chain_can_be_voided_at_once(table):
    first, *later = (table.clock(day)["id"] for day in (10, 20, 30))
    voided = table.void(first, dependents=True)
    assert [each["id"] for each in voided["follow_ups"]] == later
    assert today(table) == 1


def test_a_move_whose_days_are_in_use_can_be_lengthened_but_not_voided(table):
    move = table.clock(10)["id"]
    table.award(table.adult(), table.haven, 5)
    assert table.refusal(f"events/{move}/void/", reason="No") == "days_in_use"
    assert table.refusal(f"events/{move}/amend/", day=9) == "days_in_use"
    assert today(table) == 10
    table.post(f"events/{move}/amend/", day=12)
    assert today(table) == 12


def test_a_move_is_at_most_ten_years(table):
    assert "day" in table.faults("clock/", day=3_602)
    table.clock(3_601)


def test_a_mistyped_day_does_not_head_the_journal(table):
    table.clock(80)
    table.clock(8)
    assert "from day 80 to day 8" in table.page("journal/")
    assert "from day 1 to day 80" not in table.page("journal/")
    assert "from day 1 to day 80" in table.page("journal/?minor=on")
