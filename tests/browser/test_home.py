from playwright.sync_api import expect

from tests.browser.steps import press, scrolls_sideways
from tests.support.table import Table, user


def test_a_newcomer_claims_a_character_and_follows_their_news(visit):
    table = Table()
    rex = table.adult(table.haven)
    ann, gm = visit(user("ann"), width=360), visit(user("gm"))
    gm.goto("/")
    ann.goto("/")
    press(ann, "Claim Rex", then="Waiting for the GM")
    press(gm, "Approve", then="ann now plays Rex.")
    expect(ann.get_by_role("heading", level=1)).to_have_text("Rex")

    with ann.expect_response(lambda answer: answer.request.method == "POST"):
        ann.reload()
    table.award(rex, table.haven, 3_000, reason="Held the ford")
    expect(ann.locator("#news")).to_contain_text("Rex is now Rank 2")
    with ann.expect_response(lambda answer: answer.request.method == "POST"):
        ann.reload()
    ann.reload()
    expect(ann.locator("#news")).to_contain_text("Held the ford")
    assert not scrolls_sideways(ann)
    assert ann.get_by_role("link", name="Journal").evaluate(
        "tab => tab.getBoundingClientRect().right <= innerWidth"
    )
    press(ann, "Got it", then="Nothing new")
