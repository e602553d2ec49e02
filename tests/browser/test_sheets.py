import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.steps import press, scrolls_sideways
from tests.characters.sheets.samples import LOG, WIDE, as_csv, as_ods
from tests.support.table import Table, user

LONG_WORDS = "Held the Western Bridge Against the Whole Warband Until Morning Came " * 2


def sheets_of_paper(page):
    pdfs = [page.pdf(format=paper) for paper in ("A4", "Letter")]
    return [len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs]


def test_a_gm_moves_in_from_a_phone_and_undoes_the_log(visit):
    table, page = Table(), visit(user("gm"), width=360)
    page.goto(table.url("import/"))
    file = {"name": "party.ods", "mimeType": "application/zip", "buffer": as_ods(WIDE)}
    page.get_by_label("A file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("Rank 3 and 8,625").first).to_be_visible()
    # Only a waiting upload has a preview, so no walk of the demo's pages reaches this one.
    assert Axe().run(page).response["violations"] == []
    assert not scrolls_sideways(page)
    press(page, "Import")

    page.get_by_label("Or rows copied").fill(as_csv(LOG, separator="\t").decode())
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Move the clock to day 12 and import").click()
    expect(page.get_by_role("status")).to_contain_text("Entries in the journal: 4")
    assert table.list("standings/")[0]["points"] == "625.00"
    page.get_by_role("button", name="Imported pasted rows").click()
    expect(page.get_by_role("status")).to_contain_text("Voided")
    assert table.list("standings/")[0]["points"] == "8625.00"


def test_a_crowded_character_and_adventure_each_print_on_one_page(visit):
    table, page = Table(), visit(user("gm"), width=360)
    rex = table.adult(table.haven, name=LONG_WORDS, notes=LONG_WORDS * 20)
    towns = [table.new("communities/", name=f"{n} {LONG_WORDS}") for n in range(22)]
    adventure = table.new("adventures/", name=LONG_WORDS, patron=towns[0])
    for town in towns:
        table.award(rex, town, 123_456.75, reason=LONG_WORDS, adventure=adventure)
    table.post(f"adventures/{adventure}/close/")

    for path in (f"characters/{rex}/sheet/", f"adventures/{adventure}/recap/"):
        page.goto(table.url(path))
        assert sheets_of_paper(page) == [1, 1]
        page.evaluate("document.body.style.letterSpacing = '.03em'")  # as in a wider font
        assert sheets_of_paper(page) == [1, 1]
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("getSelection().toString()").startswith("# Held the Western Bridge")
