"""What holds on every page, checked on the demo campaign."""

import dataclasses
import functools

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.core.inputs import Name, Note, Shape
from campaign.installation.demo import play_demo
from campaign.models import Adventure
from characters.models import Character
from tests.support.table import foes, user
from tests.support.walking import addresses, descendants

MARKUP = """<x-mark a='1'>"</textarea>"""
KEYS = {"part"}  # typed as text, but refused unless they are in a table
ESCAPED = "&lt;x-mark"


def grow(table, by):
    """More of everything that a campaign gains as it is played."""
    towns = [each["id"] for each in table.list("communities/") if not each["hidden"]]
    party = [table.adult(towns[0], player=who) for who in ("ann", None) * by]
    party += [table.adult(table.new("communities/", name="Weir"))]
    party += Character.objects.filter(campaign=table.id).values_list("id", flat=True)[:2]
    for character in party:
        table.post("artifacts/", catalog="laser-rifle", holder=character)
        table.award(character, towns[1], 10)
    for adventure in Adventure.objects.filter(campaign=table.id):
        for _ in range(by):
            table.post("combats/", adventure=adventure.id, participants=party, foes=[foes(1, 9)])


def test_no_query_count_grows_with_the_party_or_the_ledger(table):
    campaign = play_demo(user("gm"), user("ann")).gm.campaign
    table.id = campaign.id
    grow(table, by=1)
    reads = [(by, *read) for by in ("gm", "ann") for read in addresses(campaign, gm=by == "gm")]
    reads += [("gm", *read) for read in addresses(campaign, gm=True, api=True)]

    def counts():
        for by, name, url in reads:
            with CaptureQueriesContext(connection) as queries:
                table.send("GET", url) if name.startswith("api-") else table.browser(by).get(url)
            yield len(queries)

    before = list(counts())
    grow(table, by=3)
    grown = [(*read[:2], a, b) for read, a, b in zip(reads, before, counts(), strict=True) if b > a]
    assert len(reads) > 100
    assert grown == []


def marked(make, texts):
    @functools.wraps(make)
    def init(self, **values):
        for name in texts & values.keys():
            if values[name] and MARKUP not in values[name]:
                values[name] += MARKUP
        make(self, **values)

    return init


def test_markup_in_every_text_field_stays_text(table, monkeypatch):
    for shape in descendants(Shape):
        fields = dataclasses.fields(shape)
        texts = {field.name for field in fields if field.metadata["field"] in (Name, Note)}
        texts -= KEYS
        monkeypatch.setattr(shape, "__init__", marked(shape.__init__, texts))
    campaign = play_demo(user("gm"), user("ann")).gm.campaign

    pages = {
        (by, name, url): table.browser(by).get(url)
        for by in ("gm", "ann")
        for name, url in addresses(campaign, gm=by == "gm", most=3)
    }
    pages = {key: page for key, page in pages.items() if "html" in page.get("Content-Type", "")}
    assert [key for key, page in pages.items() if "<x-mark" in page.text] == []
    assert sum(ESCAPED in page.text for page in pages.values()) > 100
    assert all("default-src 'self'" in page["Content-Security-Policy"] for page in pages.values())
