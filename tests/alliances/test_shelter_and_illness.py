def free(event, *characters):
    return [event["result"]["free_nights"][each] for each in characters]


def test_a_member_has_a_free_night_a_month_for_each_rank(table):
    member, stranger = table.adult(table.haven, rank=3), table.adult()
    mill, inn = (table.new("bases/", community=table.haven, name=n, tech_level=2) for n in "AB")
    both = [member, stranger]
    first = table.post("shelters/", characters=both, base=mill, nights=2)
    assert free(first, *both) == [2, 0]
    second = table.post("shelters/", characters=[member], base=inn, nights=2)
    assert free(second, member) == [1]
    assert second["warnings"][0]["detail"] == "Rex must pay for 1 night."
    table.void(first["id"])
    assert free(table.preview("shelters/", characters=[member], base=inn, nights=9), member) == [2]
    table.clock(31)
    assert free(table.post("shelters/", characters=[member], base=inn, nights=9), member) == [3]


def test_a_healer_adds_three_for_each_rank_to_an_illness_roll(table):
    healer, patient = table.adult(table.alliance["healers"], rank=4), table.adult()
    ill = {"character": patient, "chance": 20, "roll": 32}
    alone = {"roll": 32, "needs": 20, "success": False}
    in_care = {"roll": 32, "needs": 32, "success": True}
    assert table.post("illness-rolls/", **ill)["result"] == alone
    assert table.post("illness-rolls/", **ill, healer=healer)["result"] == in_care
    table.post("treatments/", healer=healer, patients=[{"character": patient, "hit_points": 2}])
    assert table.post("illness-rolls/", **ill)["result"] == in_care
    assert table.refusal("illness-rolls/", **ill, healer=patient) == "not_a_healer"
