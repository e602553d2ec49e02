"""The journal's page: a timeline, in a player's words."""

from campaign.core.selectors.paging import Paging
from campaign.core.stories.selectors import journal_page
from campaign.table.selectors.timeline import timeline
from tests.support.table import foes


def test_events_lie_under_their_adventure_and_day(table):
    mara, trip = table.adult(table.haven), table.new("adventures/", name="The dig")
    table.award(mara, table.haven, 5)
    for day in (2, 3):
        table.clock(day)
        table.post("combats/", adventure=trip, participants=[mara], foes=[foes(1, 9)])
    viewer = table.viewer()
    chapters = timeline(viewer, journal_page(viewer, Paging()).items)
    assert [
        (str(each.adventure), [(day, [e.story.kind for e in run]) for day, run in each.days])
        for each in chapters
    ] == [
        ("The dig", [(3, ["combat", "clock"]), (2, ["combat"])]),
        ("None", [(2, ["clock"]), (1, ["award"])]),
    ]


def test_a_share_out_is_one_entry_and_its_shares_can_still_be_found(table):
    shares = [
        {"artifact": table.new("artifacts/", name=thing), "character": table.adult(name=who)}
        for thing, who in (("Rope", "Mara"), ("Lamp", "Tam"))
    ]
    table.post("share-outs/", shares=shares)
    page = table.page("journal/", by="ann")
    assert (
        page.count("/journal/") - table.page("journal/?kind=sale", by="ann").count("/journal/") == 1
    )
    assert "Mara" in page.split('class="timeline"')[1]
    assert len(table.list("events/?kind=loot_share", by="ann")) == 2
    assert table.page("journal/?kind=loot_share", by="ann").count('class="plain"') == 2
    assert "took Lamp" in table.page("journal/?q=lamp", by="ann")


def test_an_entry_names_the_house_rule_and_not_the_gms_button(table):
    table.post("house-rule-changes/", house_rules={"gear_points": True})
    entries = table.page("journal/", by="ann").split('class="timeline"')[1]
    assert "was off; now on" in entries
    assert "Change the house rules" not in entries
