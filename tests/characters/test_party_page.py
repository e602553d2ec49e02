"""The party page, its chart, and a deed in a ledger."""

import re

from django.urls import reverse

from campaign.core.selectors.paging import Paging
from characters.rules.chart import BOTTOM, NAME_HEIGHT, TOP, spread
from characters.selectors import party, roster
from characters.selectors.ledger import entries_page
from tests.support.table import foes


def names(rows):
    return [each.name for each in rows]


def test_names_at_the_ends_of_lines_never_cover_each_other_or_leave_the_chart():
    assert spread([100, 40]) == [100, 40]
    assert spread([TOP, TOP]) == [TOP, TOP + NAME_HEIGHT]
    assert spread([BOTTOM, BOTTOM - 1]) == [BOTTOM, BOTTOM - NAME_HEIGHT]


def test_the_dead_fold_away_and_leave_the_chart(table):
    table.adult(table.haven, rank=2, name="Mara")
    table.adult(table.haven, rank=3, name="Tam")
    juno = table.adult(table.haven, rank=5, name="Juno")
    table.clock(9)
    table.post("fates/", character=juno, state="dead")
    shown, folded = table.page(reverse("party", args=[table.id]), by="ann").split('id="gone"')
    assert ("Juno" in shown, "Juno" in folded) == (False, True)
    assert names(roster.comparison(table.viewer("ann"), None).chart.lines) == ["Tam", "Mara"]


def test_the_chart_offers_no_community_that_only_a_secret_ties_to_the_party(table):
    seekers = table.alliance["seekers"]
    table.adult(table.haven, rank=2)
    table.adult(seekers, rank=2, secret=True, player="ann")
    seen = {by: roster.comparison(table.viewer(by), seekers) for by in ("ann", "bob")}
    assert seen["ann"].community.name == "Seekers"
    assert names(seen["bob"].choices) == [seen["bob"].community.name] == ["Haven"]


def test_a_big_party_is_all_there_with_ones_own_first_and_named_in_the_chart(table):
    for number in range(14):
        table.adult(table.haven, rank=3, name=f"Rex {number}")
    table.adult(table.haven, rank=1, name="Zed", player="ann")
    table.clock(9)
    seen, chart = (
        roster.roster(table.viewer("ann")),
        roster.comparison(table.viewer("ann"), "").chart,
    )
    assert (len(seen.cards), len(seen.others), seen.cards[0].character.name) == (12, 3, "Zed")
    assert (chart.lines[0].name, len(chart.lines) + chart.crowd.count("M")) == ("Zed", 15)


def test_a_deed_is_one_entry_in_a_ledger_and_no_page_cuts_it(table):
    mara = table.adult(table.alliance["seekers"], name="Mara", player="ann")
    for summary in ("Wolves", "Rats", "Bandits"):
        fight = {"participants": [mara], "communities": [table.haven], "foes": [foes(1, 9)]}
        table.post("combats/", summary=summary, **fight)
    assert len(table.list(f"characters/{mara}/ledger/")) == 6
    page = table.page(f"characters/{mara}/", by="ann")
    assert re.findall("Wolves|Rats|Bandits", page) == ["Bandits", "Rats", "Wolves"]

    viewer, cursor, read = table.viewer("ann"), "", []
    while cursor is not None:
        entries = entries_page(viewer, party.profile(viewer, mara), Paging(cursor, 3))
        read += [(each.first.summary, len(each.lines)) for each in entries.items]
        cursor = entries.cursor
    assert read == [("Bandits", 2), ("Rats", 2), ("Wolves", 2)]
