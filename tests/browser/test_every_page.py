import pytest
from axe_playwright_python.base import AXE_SCRIPT

from campaign.installation.demo import play_demo
from tests.browser.steps import scrolls_sideways
from tests.support.table import Table, user
from tests.support.walking import addresses

NOT_PAGES = {"api-docs", "import-progress"}  # Swagger UI, and a part that a page fetches
CHECK = """async (only) => (await axe.run({resultTypes: ["violations"], ...only})).violations
    .map((fault) => `${fault.id}: ${fault.nodes[0].html.slice(0, 120)}`)"""
SHARES = 2  # so that two cores can halve the time


@pytest.mark.parametrize("share", range(SHARES))
def test_every_page_passes_axe_in_light_and_dark_and_fits_a_phone(visit, share):
    table = Table()
    campaign = play_demo(user("gm"), user("ann")).gm.campaign
    windows = {by: visit(by and user(by), width=360) for by in ("gm", "ann", None)}
    for page in windows.values():
        page.add_init_script(AXE_SCRIPT)
    shown = {}  # each route once, by the first of these who gets a page there
    for name, url in list(addresses(campaign, gm=True))[share::SHARES]:
        for by in windows:
            answer = table.browser(by).get(url)
            if answer.status_code == 200 and "html" in answer["Content-Type"]:
                shown[name] = by, url
                break
    faults = []
    for name, (by, url) in shown.items():
        if name in NOT_PAGES:
            continue
        page = windows[by]
        page.emulate_media(color_scheme="light")
        page.goto(url)
        found = page.evaluate(CHECK, {})
        page.emulate_media(color_scheme="dark")
        found += page.evaluate(CHECK, {"runOnly": ["color-contrast"]})
        if scrolls_sideways(page):
            found.append("it scrolls sideways")
        faults += [f"{name}: {fault}" for fault in found]
    assert len(shown) > 30
    assert not faults, "\n".join(faults)
