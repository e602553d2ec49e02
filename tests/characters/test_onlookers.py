"""Players with no character share one render of a live page's refresh."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.installation.demo import play_demo
from campaign.models import Role, Seat
from characters.views.shared import SharedPage
from tests.access import routes
from tests.support.table import user
from tests.support.walking import endpoints

REFRESH = {"HX-Request": "true", "HX-Target": "page"}


def refresh(table, path, by):
    answer = table.browser(by).get(table.url(path), headers=REFRESH)
    assert answer.status_code == 200
    return answer.text


def swapped(html):
    return re.search(r'<div id="page">.*</div>', html, re.DOTALL)[0].split()


@pytest.fixture
def mara(table):
    """Ann's secret Seeker. Bob and Eve have no character."""
    Seat.objects.create(campaign=table.campaign, user=user("eve"), role=Role.PLAYER)
    seekers = table.alliance["seekers"]
    return table.adult(seekers, secret=True, cover=table.haven, name="Mara", player="ann")


def test_a_shared_refresh_is_what_the_onlooker_s_own_page_shows(table):
    campaign = play_demo(user("gm"), user("ann")).gm.campaign
    Seat.objects.create(campaign=campaign, user=user("bob"), role=Role.PLAYER)
    urls = [
        endpoint.url(campaign, arguments)
        for endpoint in endpoints()
        if issubclass(getattr(endpoint.view, "view_class", object), SharedPage)
        for arguments in routes()[endpoint.name].arguments(campaign)
    ]
    assert len(urls) > 10
    for url in urls:
        assert swapped(refresh(table, url, "bob")) == swapped(table.page(url, "bob")), url


def test_the_second_onlooker_reads_no_ledger_and_keeps_their_own_pulse(table, mara):
    table.award(mara, table.haven, 5, reason="Rear guard")
    refresh(table, f"characters/{mara}/", "bob")
    with CaptureQueriesContext(connection) as queries:
        page = refresh(table, f"characters/{mara}/", "eve")
    assert "Rear guard" in page
    assert not [query for query in queries if "characters_line" in query["sql"]]
    assert table.viewer("eve").seat.pulse in page
    assert table.viewer("bob").seat.pulse not in page


@pytest.mark.parametrize("order", [("gm", "ann", "bob"), ("bob", "ann", "gm")])
def test_a_player_and_a_gm_share_nothing_with_onlookers(table, mara, order):
    told = {by for by in order if "Seekers" in refresh(table, f"characters/{mara}/", by)}
    assert told == {"gm", "ann"}


def test_any_change_is_in_the_next_refresh(table, mara):
    path = f"characters/{mara}/"
    assert "Rear guard" not in refresh(table, path, "bob")
    table.award(mara, table.haven, 5, reason="Rear guard")
    assert "Rear guard" in refresh(table, path, "eve")
    table.patch(f"communities/{table.haven}/", hidden=True)
    assert "Rear guard" not in refresh(table, path, "bob")
    table.patch(path, player="bob")
    assert "Seekers" in refresh(table, path, "bob")
    assert "Seekers" not in refresh(table, path, "ann")


def test_a_refresh_has_the_day_but_no_menu_and_is_never_stored(table):
    table.clock(12)
    answer = table.browser().get(table.url("journal/"), headers=REFRESH)
    assert re.search(r'id="today".*Day 12', answer.text)
    assert "Menu" not in answer.text
    assert "no-store" in answer["Cache-Control"]
