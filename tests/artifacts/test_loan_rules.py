from dataclasses import replace

import pytest

from artifacts.rules.loans import Credit, LoanOutcome, debt_after, lend
from campaign.rules.refusals import Invalid, Refusal

RANK_3 = Credit(rank=3, domars_per_gold=5)


def borrow(credit=RANK_3, **changes):
    return lend(
        credit, **{"price": 500_00, "quantity": 1, "tech_level": 3, "base_level": 3} | changes
    )


def refusal(*args, **changes):
    with pytest.raises(Refusal) as refused:
        borrow(*args, **changes)
    return refused.value.code


def test_rank_3_may_have_300_gold_out_and_not_a_hundredth_more():
    assert borrow(quantity=3) == 1_500_00
    assert refusal(price=1_500_01) == "over_limit"


def test_what_is_already_out_counts():
    assert borrow(replace(RANK_3, out=1_000_00)) == 500_00
    assert refusal(replace(RANK_3, out=1_000_01)) == "over_limit"


def test_the_limit_follows_the_price_of_gold():
    assert Credit(rank=2, domars_per_gold=10).limit == 2_000_00


def test_loans_are_checked_in_order():
    worst = {"price": None, "tech_level": 4}
    assert refusal(None, **worst) == "not_a_member"
    assert refusal(replace(RANK_3, debt=1), **worst) == "has_debt"
    assert refusal(**worst) == "priceless"
    assert refusal(price=9_000_00, tech_level=4) == "tech_too_high"


def test_an_alliance_may_cap_what_its_best_base_lends():
    assert refusal(base_level=7, cap=2) == "tech_too_high"
    assert refusal(base_level=2, cap=5) == "tech_too_high"
    assert borrow(tech_level=2, base_level=7, cap=2) == 500_00


@pytest.mark.parametrize("outcome", [LoanOutcome.LOST, LoanOutcome.DAMAGED, LoanOutcome.DEPLETED])
def test_what_does_not_come_back_whole_leaves_its_price_or_what_the_gm_names(outcome):
    assert [debt_after(outcome, 600_00, named) for named in (None, 50_00, 0)] == [600_00, 50_00, 0]


def test_a_return_leaves_no_debt():
    assert debt_after(LoanOutcome.RETURNED, 600_00, None) == 0
    with pytest.raises(Invalid):
        debt_after(LoanOutcome.RETURNED, 600_00, 5_00)
