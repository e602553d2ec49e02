from django.test import Client


def test_the_link_is_off_until_switched_on_and_dies_when_switched_off(table):
    assert table.get("party-link/") == {"url": None, "overlay_url": None}
    table.browser().post(table.url("party-link/"), {"switch": "on"})
    url = table.get("party-link/")["url"]
    assert url in table.page("party-link/")
    assert Client().get(url).status_code == 200
    assert Client().post(url).status_code == 405

    table.call("DELETE", "party-link/", 204)
    assert table.call("POST", "party-link/", 200)["url"] != url
    assert Client().get(url).status_code == 404


def test_it_shows_what_a_player_with_no_character_sees_even_to_the_gm(table):
    knights = table.alliance["knights-of-genetic-purity"]
    spy = table.adult(knights, name="Mara", secret=True, cover=table.haven, player="ann")
    cabal = table.new("communities/", name="The Cabal", hidden=True)
    for community, points in ((table.haven, 1_250), (knights, 1_777), (cabal, 1_888)):
        table.award(spy, community, points)
    url = table.call("POST", "party-link/", 200)["url"]

    secrets = ("Knights", "1,777", "Cabal", "1,888")
    assert all(secret in table.page() for secret in secrets)
    for by in (None, "gm", "ann"):
        page = table.page(url.removeprefix("http://testserver"), by=by)
        assert "Mara" in page
        assert "1,250" in page
        assert not any(secret in page for secret in secrets)
        assert table.id not in page  # no link leads into the campaign
