"""Game nights: who is here, the story, and the players' accounts."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from campaign.models import Event
from characters.nights.models import Night
from characters.nights.prose import as_html
from tests.support.table import foes


@pytest.fixture
def trip(table):
    return table.new("adventures/", name="The marsh")


def ticked(table, trip):
    form = table.browser().get(table.url(f"adventures/{trip}/")).context["form"]
    return [option["label"] for option in form["participants"].options if option["chosen"]]


def test_the_party_starts_ticked_in_alphabetical_order(table, trip):
    for name in ("Zed", "élan", "Guard 10", "Øyvind", "guard 2", "Fenn"):
        table.adult(name=name)
    table.adult(name="Villain", npc=True, hidden=False)
    table.adult(name="Latecomer", player="ann", hidden=True)
    assert ticked(table, trip) == ["élan", "Fenn", "guard 2", "Guard 10", "Øyvind", "Zed"]


def test_a_newcomer_and_one_who_fell_and_lived_start_ticked(table, trip):
    ash, bo, cy, _absent = (table.adult(name=name) for name in ("Ash", "Bo", "Cy", "Di"))
    fight = {"adventure": trip, "participants": [ash, bo, cy], "foes": [foes(1, 5)]}
    table.post("combats/", **fight, fallen=[bo])
    table.adult(name="Eve")
    assert ticked(table, trip) == ["Ash", "Bo", "Cy", "Eve"]
    table.post("combats/", **fight, fallen=[cy], mark_dead=True)
    assert ticked(table, trip) == ["Ash", "Bo"]


def test_at_an_open_table_nobody_is_ticked_until_the_roll_is_called(table, trip):
    everyone = [table.adult(name=f"P{number}") for number in range(13)]
    table.post("combats/", adventure=trip, participants=everyone[:1], foes=[foes(1, 5)])
    assert ticked(table, trip) == ["P0"]
    Event.objects.update(recorded_at=timezone.now() - timedelta(days=7))
    assert ticked(table, trip) == []

    for here in (everyone[:3], everyone[1:3]):
        table.submit(f"adventures/{trip}/tonight/", {"present": here})
    assert ticked(table, trip) == ["P1", "P2"]
    assert [night["present"] for night in table.list("nights/")] == [everyone[1:3]]


@pytest.mark.parametrize(
    ("zone", "moment"),
    [
        ("America/Denver", "2031-04-26T21:00-06:00"),
        ("America/Denver", "2031-04-27T00:30-06:00"),
        ("Pacific/Auckland", "2031-04-26T10:00+12:00"),
    ],
)
def test_a_night_that_was_set_up_ahead_is_tonight_by_the_table_s_clock(
    table, trip, monkeypatch, zone, moment
):
    everyone = [table.adult(name=f"P{number}") for number in range(13)]
    night = table.new("nights/", adventure=trip, date="2031-04-26", present=everyone[:2])
    now = datetime.fromisoformat(moment).astimezone(UTC)
    Night.objects.update(ticked_at=now - timedelta(days=3))
    monkeypatch.setattr(timezone, "now", lambda: now)
    table.browser().cookies["zone"] = zone
    assert ticked(table, trip) == ["P0", "P1"]
    table.submit(f"adventures/{trip}/tonight/", {"present": everyone[:3]})
    assert [each["id"] for each in table.list("nights/")] == [night]


def test_a_story_links_the_names_that_its_reader_knows(table):
    mara, spy = table.adult(name="Mara Voss"), table.adult(name="Crow", npc=True)
    table.adult(name="Mara")
    story = "Mara Voss met Crow in Haven, not Havenport. `Haven` [Haven](https://example.org/)"
    for_gm, for_ann = (as_html(table.viewer(by), story) for by in ("gm", "ann"))
    assert f'{spy}/">Crow</a>' in for_gm
    assert f'{mara}/">Mara Voss</a> met Crow in <a' in for_ann
    assert for_ann.count("<a ") == 3


def test_a_story_has_no_raw_html_and_loads_no_image(table):
    story = "# Dawn\n<b>x</b> ![map](https://example.org/m.png) [a](javascript:alert(1))"
    assert as_html(table.viewer(), story) == (
        '<h3>Dawn</h3>\n<p>&lt;b&gt;x&lt;/b&gt; <a href="https://example.org/m.png" '
        'rel="noreferrer">map</a> [a](javascript:alert(1))</p>\n'
    )


def test_a_player_keeps_their_own_account(table, trip):
    night = table.new("nights/", adventure=trip, date="2031-04-26", story="It rained.")
    account = table.new(f"nights/{night}/accounts/", by="ann", text="It *poured*.")
    assert table.refusal(f"nights/{night}/accounts/", by="ann", text="Again") == "already_told"
    assert "It <em>poured</em>." in table.page(f"adventures/{trip}/", by="bob")
    for method, by in (("PATCH", "bob"), ("PATCH", "gm"), ("DELETE", "bob")):
        table.call(method, f"night-accounts/{account}/", 403, {"text": "It was dry."}, by=by)
    table.call("DELETE", f"nights/{night}/", 409)
    table.call("DELETE", f"night-accounts/{account}/", 204)
    table.call("DELETE", f"nights/{night}/", 204)


def test_two_people_editing_a_story_get_a_conflict_and_lose_nothing(table, trip):
    night = table.new("nights/", adventure=trip, date="2031-04-26")
    url = table.url(f"nights/{night}/edit/")
    opened = table.browser().get(url).context
    table.patch(f"nights/{night}/", story="Theirs")
    mine = {"date": "2031-04-26", "story": "Mine", "version": opened["version"]}
    answer = table.browser().post(url, mine)
    assert answer.status_code == 409
    assert "It is now: Theirs" in answer.text
    assert ">Mine</textarea>" in answer.text
    assert table.get(f"nights/{night}/")["story"] == "Theirs"


def test_one_who_is_revealed_is_a_newcomer_and_takes_nobody_s_name(table, trip):
    late = table.adult(name="Tam", player="ann", hidden=True)
    tam = table.adult(name="Tam")
    table.submit(f"adventures/{trip}/tonight/", {"present": [tam]})
    assert ticked(table, trip) == ["Tam"]
    table.patch(f"characters/{late}/", hidden=False)
    assert ticked(table, trip) == ["Tam", "Tam (2)"]
    assert [each["id"] for each in table.list("characters/", by="bob")] == [tam, late]
