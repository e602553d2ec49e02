import pytest

from alliances.rules.deeds import Patient, illness_bonus, radiation, recruiting, treatment
from alliances.rules.thirteen import THIRTEEN
from campaign.rules.phrases import say
from campaign.rules.refusals import Invalid, Refusal


def told(earned):
    return earned.points, [say(step) for step in earned.steps]


def treat(*names, rank=2, in_care=None):
    patients = [Patient(name=name, hit_points=4) for name in names]
    perks = THIRTEEN["healers"].perks
    return treatment(perks, patients, healer="mira", rank=rank, in_care=in_care or {})


def refused(*names, **facts):
    with pytest.raises(Refusal) as refusal:
        treat(*names, **facts)
    return refusal.value.code


def test_a_recruit_is_worth_their_rank():
    earned = recruiting(THIRTEEN["ranks-of-the-fit"].perks, recruit_rank=3)
    assert told(earned) == (600_00, ["a recruit of Rank 3 × 200 = 600"])


def test_a_healer_earns_a_point_per_hit_point():
    assert told(treat("Odo", "Pell")) == (8_00, ["8 HP recovered by 2 patients × 1 = 8"])


def test_a_healer_has_as_many_patients_a_day_as_their_rank():
    assert refused("Odo", "Pell", "Quill") == "too_many_patients"
    assert refused("Odo", "Pell", in_care={"quill": "mira"}) == "too_many_patients"
    assert treat("Odo", "Pell", in_care={"quill": "another"}).points == 8_00


def test_a_second_visit_to_a_patient_is_not_another_patient():
    assert treat("Odo", rank=1, in_care={"odo": "mira"}).points == 4_00


def test_a_patient_has_one_healer_however_their_name_is_typed():
    assert refused(" Old  ODO", in_care={"old odo": "another"}) == "already_in_care"


def test_a_patient_listed_twice_is_a_slip():
    with pytest.raises(Invalid) as invalid:
        treat("Odo", "odo")
    assert invalid.value.attr == "patients.1.name"


def test_care_helps_against_illness_by_3_a_rank():
    assert illness_bonus(4) == 12


def test_radiation_gains_come_before_the_loss():
    lines = radiation(THIRTEEN["radioactivists"].perks, checks=2, mutations=1, defects=2)
    assert [told(line) for line in lines] == [
        (350_00, ["2 radiation checks × 25 = 50", "1 mutation × 300 = 300"]),
        (-600_00, ["2 defects × 300 = 600"]),
    ]


def test_a_check_with_no_defect_has_no_line_of_loss():
    lines = radiation(THIRTEEN["radioactivists"].perks, checks=1, mutations=0, defects=0)
    assert [told(line) for line in lines] == [(25_00, ["1 radiation check × 25 = 25"])]
