"""Amending a fight that is long past, and closing from a tab that was left open."""

from playwright.sync_api import expect

from tests.support.table import Table, foes, user


def test_a_gm_amends_an_old_fight_under_its_own_rules_or_todays(visit):
    table = Table()
    rex, pike = table.adult(table.haven, player="ann"), table.adult(table.haven, name="Pike")
    table.clock(9)
    fight = table.new("combats/", participants=[rex], foes=[foes(1, 12, name="hoop")])
    table.post("fates/", character=pike, state="dead", day=5)
    table.post("house-rule-changes/", house_rules={"points_per_hit_point": 20})
    gm = visit(user("gm"), width=360)
    gm.goto(table.url(f"journal/{fight}/amend/"))
    preview, party = gm.locator("#preview"), gm.locator("#id-participants")
    expect(preview).to_contain_text("keeps the house rules")
    expect(party).not_to_contain_text("Pike")

    if not gm.locator("#id-day").is_visible():
        gm.locator("#form details.more > summary").click()
    gm.locator("#id-day").fill("4")
    gm.locator("#id-day").blur()
    party.get_by_text("Pike").click()
    expect(preview).to_contain_text("+60")
    gm.get_by_label("Use today's house rules").check()
    expect(preview).not_to_contain_text("+60")
    gm.get_by_label("Use today's house rules").uncheck()
    gm.get_by_label("Why it is amended").fill("Pike was there too")
    expect(preview).to_contain_text("+60")
    gm.get_by_role("button", name="Amend").click()
    expect(gm.get_by_text("This is a correction")).to_be_visible()

    ann = visit(user("ann"), width=360)
    ann.goto(table.url(f"characters/{rex}/"))
    expect(ann.locator("#corrections")).to_contain_text("Pike was there too")
    expect(ann.locator("#corrections")).to_contain_text("from 120 to 60")


def test_close_shows_the_deed_that_another_tab_added(visit):
    table = Table()
    rex, trip = table.adult(table.haven), table.new("adventures/", name="The pass")
    table.award(rex, table.haven, 10, adventure=trip)
    gm = visit(user("gm"))
    gm.goto(table.url(f"adventures/{trip}/close/"))
    table.award(rex, table.haven, 777, adventure=trip)

    gm.get_by_role("button", name="Close and announce").click()
    expect(gm.get_by_role("alert")).to_contain_text("The deeds have changed")
    expect(gm.locator("#preview")).to_contain_text("+787")
    gm.get_by_role("button", name="Close and announce").click()

    expect(gm.get_by_text("The players can see it now")).to_be_visible()
    assert table.standing(rex, table.haven) == (1, "787.00")
