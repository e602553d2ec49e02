"""Recruitments, treatments and radiation checks."""

import pytest


@pytest.fixture
def healer(table):
    return table.adult(table.alliance["healers"], rank=2)


def care(healer, *names, **fields):
    patients = [{"name": name, "hit_points": 5} for name in names]
    return {"healer": healer, "patients": patients, **fields}


def test_a_recruit_counts_their_highest_rank_anywhere_and_only_once(table):
    ranks = table.alliance["ranks-of-the-fit"]
    sergeant, corporal = table.adult(ranks), table.adult(ranks)
    recruit = table.adult(table.haven, rank=4)
    event = table.new("recruitments/", recruiter=sergeant, recruit=recruit)
    assert table.standing(sergeant, ranks) == (1, "800.00")
    again = {"recruiter": corporal, "recruit": recruit}
    assert table.refusal("recruitments/", **again) == "already_recruited"
    table.post("recruitments/", recruiter=table.adult(table.alliance["seekers"]), recruit=recruit)
    table.void(event)
    assert table.post("recruitments/", **again)["lines"][0]["points"] == "800.00"


def test_a_recruit_is_a_character_or_a_rank(table, healer):
    assert "recruit" in table.faults("recruitments/", recruiter=healer)
    assert "recruiter" in table.faults("recruitments/", recruiter=healer, recruit=healer)


def test_a_deed_that_means_nothing_to_a_character_writes_no_line(table, healer):
    for event in (
        table.post("recruitments/", recruiter=healer, recruit_rank=3),
        table.post("radiation-checks/", character=healer, defects=1),
    ):
        assert (event["lines"], event["warnings"][0]["code"]) == ([], "unrewarded")


def test_a_healers_limit_is_for_the_day_and_counts_drafts(table, healer):
    adventure = table.new("adventures/", name="The fever")
    table.post("treatments/", **care(healer, "Odo", "Pell", adventure=adventure))
    assert table.refusal("treatments/", **care(healer, "Quill")) == "too_many_patients"
    table.clock(2)
    table.post("treatments/", **care(healer, "Quill", "Odo"))
    table.post(f"adventures/{adventure}/close/")
    assert table.standing(healer, table.alliance["healers"]) == (2, "20.00")


def test_a_patient_has_one_healer_a_day_until_that_is_void(table, healer):
    second, patient = table.adult(table.alliance["healers"]), table.adult(name="Krell")
    patients = [{"character": patient, "hit_points": 3}]
    event = table.post("treatments/", healer=healer, patients=patients)
    assert event["summary"] == "Rex treated Krell"
    assert "adds 6 to that day's chance" in event["details"][0]
    assert table.refusal("treatments/", healer=second, patients=patients) == "already_in_care"
    table.void(event["id"])
    table.post("treatments/", healer=second, patients=patients)


def test_an_ejected_healer_is_no_healer(table, healer):
    table.post("ejections/", character=healer)
    assert table.refusal("treatments/", **care(healer, "Odo")) == "not_a_healer"


def test_radiation_gains_buy_a_rank_before_the_defect_is_taken(table):
    glow = table.alliance["radioactivists"]
    pilgrim = table.adult(glow)
    table.award(pilgrim, glow, 2_800)
    table.post("radiation-checks/", character=pilgrim, mutations=1, defects=1)
    assert table.standing(pilgrim, glow) == (2, "0.00")


def test_the_adventure_screen_offers_a_deed_only_to_a_party_that_cares(table):
    def offered():
        page = table.page(f"adventures/{adventure}/")
        return [tab for tab in ("recruitment", "treatment", "radiation") if f"tab-{tab}" in page]

    adventure = table.new("adventures/", name="The marsh")
    table.adult(table.haven)
    assert offered() == []
    healer = table.adult(table.alliance["healers"])
    table.adult(table.alliance["seekers"], secret=True)
    assert offered() == ["recruitment", "treatment"]
    table.post("fates/", character=healer, state="dead")
    table.adult(table.alliance["radioactivists"])
    assert offered() == ["recruitment", "radiation"]


def test_an_alliance_that_pays_nothing_for_a_recruit_still_takes_them_once(table):
    brought = {"recruiter": table.adult(table.alliance["healers"]), "recruit": table.adult()}
    assert table.post("recruitments/", **brought)["lines"] == []
    assert table.refusal("recruitments/", **brought) == "already_recruited"
