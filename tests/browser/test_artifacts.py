"""The androids' haul, from loot to discovery."""

from playwright.sync_api import expect

from tests.browser.steps import choose, confirm, follow
from tests.support.table import Table, user

PARTY = {"Mara": 3, "Tobin": 3, "Ash": 3, "Krell": 4}
DOME = "A desk-sized box under a dome"


def test_six_rifles_a_chamber_and_a_box_under_a_dome(visit):
    table = Table()
    party = {name: table.adult(table.haven, rank, name=name) for name, rank in PARTY.items()}
    table.patch(f"characters/{party['Mara']}/", player="ann")
    trip = table.url(f"adventures/{table.new('adventures/', name='The mountain')}/")
    gm, ann = visit(user("gm")), visit(user("ann"), width=360)
    ann.goto(table.url("artifacts/"))

    gm.goto(trip)
    for entry, quantity, identified in [
        ("Laser rifle", 6, True),
        ("Rejuvenation chamber", 1, True),
        ("Broadcast power station", 1, False),
    ]:
        follow(gm, "Add loot with figures of its own…")
        choose(gm, catalog=entry)
        gm.get_by_label("Quantity").fill(str(quantity))
        gm.get_by_label("Identified", exact=True).set_checked(identified)
        confirm(gm, "Add", entry)
    expect(ann.get_by_role("link", name=DOME)).to_be_visible()  # with no reload

    follow(gm, "Share out…")
    for row, name in enumerate(["Mara", "Tobin", "Ash"]):
        share = {"artifact": "6 × Laser rifle (The party)", "character": name}
        choose(gm, **{f"shares.{row}.{field}": label for field, label in share.items()})
        gm.locator(f"[name='shares.{row}.quantity']").fill("2")
    confirm(gm, "Record", "Ash took 2 × Laser rifle")

    ann.goto(table.url("artifacts/"))
    follow(ann, "Rejuvenation chamber")
    expect(ann.locator("summary", has_text="Haven")).to_contain_text("→ Rank 4")
    ann.goto(table.url(f"characters/{party['Mara']}/belongings/"))
    follow(ann, "Laser rifle")
    expect(ann.get_by_role("listitem").filter(has_text="Sell it")).to_contain_text("3,500 Ð")
    follow(ann, "Ask to give it to Haven")
    ann.locator("#form .primary").click()
    ann.wait_for_url("**/artifacts/*/")
    gm.goto(table.url())
    confirm(gm, "Approve", "Mara gave Laser rifle to Haven")

    gm.goto(trip)
    follow(gm, "Broadcast power station")
    follow(gm, "Turn in…")
    choose(gm, character="Mara", community="Haven")
    for name in PARTY:
        gm.get_by_role("checkbox", name=name).check()
    expect(gm.locator(".sticky")).to_contain_text("+4,500")
    confirm(gm, "Record", "Mara gave Broadcast power station to Haven")
    ann.goto(table.url(f"characters/{party['Mara']}/"))
    expect(ann.locator("main")).to_contain_text(DOME, ignore_case=True)
    assert "Broadcast" not in ann.content()

    gm.goto(trip)
    follow(gm, "Rejuvenation chamber")
    gm.get_by_label("For", exact=True).select_option(label="Tobin")
    gm.wait_for_url("**character=*")
    follow(gm, "Give it to Haven")
    confirm(gm, "Record", "Tobin is now Rank 4 with Haven")

    gm.goto(table.url("artifacts/"))
    follow(gm, "Discover…")
    for name in PARTY:
        gm.get_by_role("checkbox", name=name).check()
    gm.get_by_label("NPCs who worked on it").fill("1")
    confirm(gm, "Record", "Discovery at Haven: Broadcast power station")

    expect(ann.locator("main")).to_contain_text("Mara gave Broadcast power station to Haven")
    # 2,000 + 4,500 + 8,100, less the 12,000 that Rank 4 costs.
    assert table.standing(party["Mara"], table.haven) == (4, "2600.00")
    assert table.standing(party["Tobin"], table.haven) == (4, "8100.00")
