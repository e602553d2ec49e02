import pytest

from tests.artifacts.support import held, purses


def shotgun(table, community, **borrower):
    return {
        "character": table.adult(community, rank=2, **borrower),
        "base": table.new("bases/", community=community, name="The mill", tech_level=4),
        "name": "Shotgun",
        "price": 600,
        "tech_level": 2,
    }


@pytest.fixture
def ask(table):
    return shotgun(table, table.haven, player="ann")


def left(table, ask):
    return [row["left"] for row in table.list(f"characters/{ask['character']}/credit/", "ann")]


def test_a_loan_uses_up_the_limit_until_it_is_returned(table, ask):
    assert left(table, ask) == ["1000.00"]
    loan = table.new("loans/", **ask)
    assert (left(table, ask), held(table)) == (["400.00"], {ask["character"]: [("Shotgun", 1)]})
    assert table.refusal("loans/", **ask) == "over_limit"
    back = table.new("loan-returns/", loan=loan, outcome="returned")
    assert (left(table, ask), held(table), table.list("open-loans/")) == (["1000.00"], {}, [])
    assert table.refusal("loan-returns/", loan=loan, outcome="lost") == "not_on_loan"
    assert table.refusal("payments/", loan=loan) == "no_debt"
    table.void(back)
    assert left(table, ask) == ["400.00"]
    table.void(loan)
    assert (left(table, ask), held(table)) == (["1000.00"], {})


def test_a_debt_stops_borrowing_until_it_is_paid(table, ask):
    loan = table.new("loans/", **ask)
    table.post("loan-returns/", loan=loan, outcome="damaged", debt=250)
    assert [each["debt"] for each in table.list("open-loans/")] == ["250.00"]
    assert table.refusal("loans/", **ask) == "has_debt"
    assert table.refusal("payments/", loan=loan, from_purse=True) == "not_enough_domars"
    table.post("purse-adjustments/", characters=[ask["character"]], domars=300, reason="Wages")
    payment = table.new("payments/", loan=loan, from_purse=True)
    assert purses(table)[ask["character"]] == "50.00"
    table.post("loans/", **ask)
    assert table.refusal(f"events/{payment}/void/", reason="A slip") == "has_dependents"


def test_what_is_borrowed_stays_with_the_borrower(table, ask):
    gun = table.post("loans/", **ask)["result"]["artifact"]
    theirs = {"artifact": gun, "character": ask["character"]}
    assert table.refusal("turn-ins/", **theirs, community=table.haven) == "borrowed"
    assert table.refusal("sales/", **theirs) == "borrowed"
    assert table.refusal("loot-shares/", **theirs) == "borrowed"
    assert table.refusal("hand-overs/", artifact=gun, to=None) == "borrowed"
    assert table.refusal("destructions/", artifact=gun) == "borrowed"
    table.post("fates/", character=ask["character"], state="dead", return_things=True)
    assert list(held(table)) == [ask["character"]]


def test_a_loan_from_the_catalog_has_its_figures(table, ask):
    at = {"character": ask["character"], "base": ask["base"]}
    assert table.refusal("loans/", **at, catalog="q-cell") == "priceless"
    assert table.refusal("loans/", **at, catalog="flying-blades") == "tech_too_high"
    assert table.post("loans/", **at, catalog="s-cell", quantity=4)["result"]["price"] == "300.00"
    assert table.refusal("loans/", **ask | {"character": table.adult()}) == "not_a_member"


def test_the_friends_of_entropy_lend_tech_level_2_at_most(table):
    ask = shotgun(table, table.alliance["friends-of-entropy"])
    assert table.refusal("loans/", **ask | {"tech_level": 3}) == "tech_too_high"
    table.post("loans/", **ask)


def test_what_is_out_when_a_membership_ends_is_overdue(table, ask):
    table.post("loans/", **ask)
    assert [each["overdue"] for each in table.list("open-loans/")] == [False]
    table.post("ejections/", character=ask["character"])
    assert [each["overdue"] for each in table.list("open-loans/")] == [True]


def test_a_secret_members_alliance_loan_is_private_and_their_cover_still_lends(table):
    ask = shotgun(table, table.alliance["healers"], secret=True, cover=table.haven, player="ann")
    gun = table.post("loans/", **ask)["result"]["artifact"]
    assert held(table, "ann") == {ask["character"]: [("Shotgun", 1)]}
    assert held(table, "bob") == {}
    assert table.list("open-loans/", "bob") == table.list("events/?kind=loan", "bob") == []
    table.call("GET", f"artifacts/{gun}/", 404, by="bob")

    mill = table.new("bases/", community=table.haven, name="Haven mill", tech_level=2)
    table.post("loans/", **ask | {"base": mill, "price": 500})
    assert [each["price"] for each in table.list("open-loans/", "bob")] == ["500.00"]


def test_a_loan_dated_before_the_last_is_out_of_order_rather_than_over_the_limit(table, ask):
    table.clock(5)
    table.post("loans/", **ask)
    assert table.refusal("loans/", **ask, day=3) == "out_of_order"
