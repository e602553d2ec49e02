"""A GM who hides secrets is shown none, and stores just what they would have stored anyway."""

import io
import re

import pytest

from campaign.archive.writing import write_campaign
from campaign.core.journal.recording import FAIR_DICE
from tests.support import twins
from tests.support.forms import PageForm, form_pages, gm_hiding_secrets, needed, submit
from tests.support.table import Table, foes
from tests.support.walking import Visitor
from tests.support.words import says

BY_CHANCE = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z]+|<\d+>")


def stored(campaign):
    """Its rows, in no order and without their ids, which are random."""
    file = io.BytesIO()
    write_campaign(campaign.id, file)
    rows = BY_CHANCE.sub("…", file.getvalue().decode()).splitlines()[1:-1]
    return sorted(row.rstrip(",]") for row in rows)


def test_every_form_stores_the_same_with_secrets_hidden_as_without(db, monkeypatch):
    table = Table(gear_points=True, power_points=True)
    twins.play(table, secrets=True)
    monkeypatch.setattr(FAIR_DICE, "randint", lambda low, high: low)
    hiding, open_gm = gm_hiding_secrets(table.campaign), Visitor("gm")
    saved, differ = 0, []

    def look(answer):
        return stored(table.campaign) if answer.status_code == 302 else answer.status_code

    for _, url, page in form_pages(hiding, table.campaign, gm=True):
        hidden, shown = PageForm(page.text), PageForm(open_gm.send("GET", url).text)
        typed = hidden.answers(needed(page.context["form"]), turn=0)
        with_secrets = submit(open_gm, url, shown.start | typed, look)
        saved += isinstance(with_secrets, list)
        if submit(hiding, url, hidden.start | typed, look) != with_secrets:
            differ.append(url)
    assert not differ
    assert saved > 20


@pytest.fixture
def spy(table):
    """A secret member, on a screen whose secrets are hidden."""
    spy = table.adult(table.alliance["seekers"], secret=True, cover=table.haven, player="ann")
    table.browser().post(table.url("lens/"), {"lens": "hiding"})
    return spy


def test_a_hidden_patron_still_hears_of_a_deed(table, spy):
    cult = table.new("communities/", name="The Drowned", hidden=True)
    trip = table.new("adventures/", name="The errand", patron=cult)
    path = f"adventures/{trip}/?tab=special"
    form = PageForm(table.page(path))
    table.browser().post(table.url(path), form.start | {"points": "40", "reason": "Fine"})
    table.post(f"adventures/{trip}/close/")
    assert table.standing(spy, cult) == (1, "40.00")


@pytest.mark.parametrize("path", ["ejections", "unmaskings", "join-attempts", "reaction-rolls"])
def test_a_preview_that_could_tell_a_secret_says_that_it_is_withheld(table, spy, path):
    healers = table.alliance["healers"]
    typed = {"character": spy, "characters": [spy], "alliance": healers, "community": healers}
    sent = typed | {"reason": "x", "action": "glance"}
    preview = table.browser().post(table.url(f"record/{path}/"), sent).text
    assert "withheld" in preview
    assert "Seekers" not in preview
    assert not says(preview, "Rank")


def test_a_refusal_that_could_tell_a_secret_is_withheld(table, spy):
    typed = {"character": spy, "alliance": table.alliance["healers"]}
    refused = table.submit("record/join-attempts/", typed)
    assert refused.status_code == 409
    assert refused.context["form"].problems() == ["This was refused. Show secrets to read why."]


def test_a_void_with_secret_dependents_asks_to_show_secrets_first(table, spy):
    rex, town = table.adult(table.haven), table.new("communities/", name="Cambol")
    moved = table.new("transfers/", character=rex, community=town, reason="A new home")
    healers = table.alliance["healers"]
    table.post("transfers/", character=rex, community=healers, secret=True, reason="A ruse")
    assert "Show secrets first" in table.page(f"journal/{moved}/void/")
    refused = table.submit(f"journal/{moved}/void/", {"reason": "A slip", "dependents": "on"})
    assert refused.status_code == 409
    assert table.get(f"events/{moved}/")["state"] == "posted"


def test_an_event_s_page_tells_the_gm_who_can_read_it(table):
    seekers, cult = table.alliance["seekers"], table.new("communities/", name="Cult", hidden=True)
    rex = table.adult(table.haven, player="ann")

    def fight(heard_by):
        fields = {"participants": [rex], "foes": [foes(1, 5)], "credit_own": False}
        event = table.new("combats/", communities=[heard_by], **fields)
        readers = [by for by in ("ann", "bob") if event in str(table.list("events/", by))]
        return readers, table.page(f"journal/{event}/")

    for heard_by, players, words in [
        (table.haven, ["ann", "bob"], "read by everyone at the table"),
        (seekers, ["ann"], "read by the GM and ann alone"),
        (cult, [], "read by the GM alone"),
    ]:
        readers, page = fight(heard_by)
        assert readers == players
        assert words in page


def test_a_sheet_that_the_gm_prints_is_fit_for_its_player(table):
    seekers, cult = table.alliance["seekers"], table.new("communities/", name="Cult", hidden=True)
    rex = table.adult(seekers, secret=True, cover=table.haven, player="ann")
    table.award(rex, cult, 70, reason="A dark bargain")
    tube = table.new("artifacts/", catalog="laser-rifle", appearance="a tube", identified=False)
    table.post("turn-ins/", artifact=tube, character=rex, community=table.haven)
    sheet = table.page(f"characters/{rex}/sheet/")
    assert [word for word in ("Cult", "A dark bargain", "Laser rifle") if word in sheet] == []
    assert all(words in sheet for words in ("Seekers", "a tube", "This is fit for ann"))
    assert "Seekers" not in table.page(f"characters/{rex}/sheet/", by="bob")
