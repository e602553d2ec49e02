from playwright.sync_api import expect

from tests.support.table import Table


def test_the_overlay_is_framed_marks_a_new_rank_and_empties_when_it_is_off(visit, live_server):
    table = Table()
    mara = table.adult(table.haven, name="Mara")
    table.adult(table.alliance["seekers"], secret=True, cover=table.haven, name="Ione")
    path = table.call("POST", "party-link/", 200)["overlay_url"].removeprefix("http://testserver")
    tabletop = visit(None, width=520)
    frame = f'<iframe src="{live_server.url}{path}" width="480" height="160"></iframe>'
    tabletop.set_content(f'<body bgcolor="teal">{frame}</body>')
    overlay = tabletop.frame_locator("iframe").locator("body")
    expect(overlay).to_contain_text("Ione")
    expect(overlay).not_to_contain_text("Seekers")
    expect(overlay).to_have_css("background-color", "rgba(0, 0, 0, 0)")

    table.award(mara, table.haven, 3_000)
    expect(overlay).to_contain_text("Mara new rank")
    table.call("DELETE", "party-link/", 204)
    expect(overlay).to_have_text("")
