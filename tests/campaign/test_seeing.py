"""Hidden communities, the GM's lens, and the pulse of live pages."""

import pytest

from campaign.core.changes.reading import latest_cursor
from campaign.models import Seat


@pytest.fixture
def spy(table):
    seekers = table.alliance["seekers"]
    return table.adult(seekers, secret=True, cover=table.haven, name="Mara", player="ann")


def seat(table, name):
    return Seat.objects.get(campaign=table.id, user__username=name)


def told_of(table, act):
    """Whose live pages refresh."""
    viewers = map(table.viewer, ("gm", "ann", "bob"))
    polls = {each.username: f"/pulse/{each.seat.pulse}/{latest_cursor(each)}/" for each in viewers}
    act()
    return {name for name, url in polls.items() if table.browser(None).get(url).get("HX-Trigger")}


def test_a_pulse_has_news_only_for_those_who_may_see_it(table, spy):
    trip = table.new("adventures/", name="Androids")
    everyone = {"gm", "ann", "bob"}
    assert told_of(table, lambda: None) == set()
    assert told_of(table, lambda: table.award(spy, table.haven, 5)) == everyone
    assert told_of(table, lambda: table.award(spy, table.alliance["seekers"], 5)) == {"gm", "ann"}
    assert told_of(table, lambda: table.award(spy, table.haven, 5, adventure=trip)) == {"gm"}
    assert told_of(table, lambda: table.post(f"adventures/{trip}/close/")) == everyone


def test_players_see_nothing_of_a_hidden_community_until_it_is_shown(table, spy):
    vault = table.new("communities/", name="Vault", hidden=True, hostile_to=[table.haven])
    table.post("bases/", community=vault, name="Deep Gate", tech_level=7)
    table.post("adventures/", name="The errand", patron=vault)
    award = table.award(spy, vault, 500)
    paths = [
        "communities/",
        "bases/",
        "adventures/",
        "standings/",
        "events/",
        f"characters/{spy}/ledger/",
    ]
    assert [path for path in paths if vault in str(table.list(path, by="ann"))] == []
    table.call("GET", f"events/{award}/", 404, by="ann")
    table.patch(f"communities/{vault}/", hidden=False)
    assert [path for path in paths if vault in str(table.list(path, by="ann"))] == paths


def test_a_gm_s_note_never_reaches_a_player(table, spy):
    award = table.award(spy, table.haven, 5, gm_note="She lied")
    assert "She lied" in table.page(f"journal/{award}/")
    assert "She lied" not in table.page(f"journal/{award}/", by="ann") + str(
        table.list("events/", by="ann")
    )


def look(table, lens):
    table.browser().post(table.url("lens/"), {"lens": lens})


def test_the_gm_can_look_as_a_player_and_then_changes_nothing(table, spy):
    look(table, seat(table, "ann").id)
    assert "Seekers" in table.page(f"characters/{spy}/")
    look(table, seat(table, "bob").id)
    assert "Seekers" not in table.page(f"characters/{spy}/")
    refused = table.browser().post(table.url("record/clock/"), {"day": 5})
    assert refused.status_code == 403
    assert "Be the GM again" in refused.text
    look(table, "")
    assert "Seekers" in table.page(f"characters/{spy}/")


def test_a_gm_who_hides_secrets_still_records_them(table, spy):
    look(table, "hiding")
    assert "Seekers" not in table.page() + table.page(f"characters/{spy}/")
    form = {
        "type": "special",
        "characters": [spy],
        "points": "40",
        "reason": "Fine",
        "credit_own": "on",
    }
    answer = table.submit("record/awards/", form)
    assert "Seekers" not in table.page(answer.url)
    assert table.standing(spy, table.alliance["seekers"]) == (1, "40.00")


def test_a_player_has_no_lens(table, spy):
    assert (
        table.browser("bob").post(table.url("lens/"), {"lens": seat(table, "ann").id}).status_code
        == 403
    )
