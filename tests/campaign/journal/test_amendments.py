"""A correction changes only what was corrected, and says what it changes."""

import pytest
from django.db.models import F

from campaign.models import Event
from tests.campaign.archive.copies import exported, restored
from tests.support.table import foes, user

pytestmark = pytest.mark.postgres


@pytest.fixture
def hero(table):
    return table.adult(table.haven, player="ann")


def fight(*party, name="hoop", **more):
    return {"participants": list(party), "foes": [foes(1, 12, name=name)], **more}


def points(event):
    return [line["points"] for line in event["lines"]]


def codes(event):
    return [warning["code"] for warning in event["warnings"]]


def rule(table, **rules):
    return table.new("house-rule-changes/", house_rules=rules)


def test_an_amendment_keeps_its_rules_however_often_until_the_gm_chooses_todays(table, hero):
    old = table.new("combats/", **fight(hero, name="hop"))
    rule(table, points_per_hit_point=20)

    previewed = table.preview(f"events/{old}/amend/", **fight(hero))
    once = table.post(f"events/{old}/amend/", **fight(hero))
    twice = table.post(f"events/{once['id']}/amend/", **fight(hero, name="Hoop"))
    todays = table.post(f"events/{twice['id']}/amend/", **fight(hero), todays_rules=True)
    rule(table, points_per_hit_point=30)
    last = table.post(f"events/{todays['id']}/amend/", **fight(hero))

    assert codes(previewed) == ["earlier_rules"]
    assert points(previewed) == points(once) == points(twice) == ["120.00"]
    assert points(todays) == points(last) == ["240.00"]
    assert not codes(todays)
    assert not codes(table.get(f"events/{last['id']}/"))


def test_the_rules_that_it_was_announced_under_may_have_been_voided_since(table, hero):
    doubled = rule(table, points_per_hit_point=20)
    old = table.new("combats/", **fight(hero))
    table.void(doubled)

    assert points(table.post(f"events/{old}/amend/", **fight(hero))) == ["240.00"]


def test_a_rule_that_makes_no_difference_is_not_mentioned_and_the_ladder_is_todays(table, hero):
    old = table.new("combats/", **fight(hero))
    rule(table, domars_per_gold=9, rank_costs=[100])

    new = table.post(f"events/{old}/amend/", **fight(hero))

    assert not codes(new)
    assert new["changes"][0]["after"] == {"rank": 2, "points": "20.00"}


def test_an_amendment_keeps_the_perks_that_it_was_announced_under(table):
    knights = table.alliance["knights-of-genetic-purity"]
    body = fight(table.adult(knights)) | {"foes": [foes(1, 12, kind="humanoid")]}
    old = table.post("combats/", **body)
    table.patch(f"alliances/{knights}/", perks=[])

    kept = table.preview(f"events/{old['id']}/amend/", **body)
    todays = table.preview(f"events/{old['id']}/amend/", **body, todays_rules=True)

    assert (points(kept), codes(kept)) == (["240.00"], ["earlier_rules"])
    assert points(todays) == ["120.00"]


def test_closing_again_keeps_each_deeds_rules_and_a_new_deed_has_todays(table, hero):
    trip = table.new("adventures/", name="The pass")
    deed = table.new("combats/", adventure=trip, **fight(hero))
    close = table.new(f"adventures/{trip}/close/")
    rule(table, points_per_hit_point=20)
    table.void(close)
    table.patch(f"events/{deed}/", summary="The ambush")
    table.new("combats/", adventure=trip, **fight(hero))

    assert points(table.get(f"events/{deed}/")) == ["120.00"]
    assert "Use today&#x27;s house rules" in table.page(f"adventures/{trip}/close/")
    again = table.post(f"adventures/{trip}/close/")
    assert (points(again), codes(again)) == (["120.00", "240.00"], ["earlier_rules"])

    table.void(again["id"])
    assert points(table.preview(f"adventures/{trip}/close/")) == ["120.00", "240.00"]
    assert points(table.post(f"adventures/{trip}/close/", todays_rules=True)) == ["240.00"] * 2


def test_an_amendment_from_before_rules_were_kept_has_those_of_the_day_it_was_made(table, hero):
    old = table.new("combats/", **fight(hero))
    rule(table, points_per_hit_point=20)
    repriced = table.new(f"events/{old}/amend/", **fight(hero), todays_rules=True)
    assert not Event.objects.filter(ruled_at__lte=F("recorded_at")).exists()
    rule(table, points_per_hit_point=30)

    assert points(table.preview(f"events/{repriced}/amend/", **fight(hero))) == ["240.00"]


def test_a_deed_that_was_reopened_before_rules_were_kept_has_those_of_its_close(table, hero):
    trip = table.new("adventures/", name="The pass")
    deed = table.new("combats/", adventure=trip, **fight(hero))
    rule(table, points_per_hit_point=20)
    table.void(table.new(f"adventures/{trip}/close/"))
    Event.objects.update(ruled_at=None)
    rule(table, points_per_hit_point=30)

    assert points(table.get(f"events/{deed}/")) == ["240.00"]


def test_the_rules_that_an_event_keeps_travel_in_a_campaign_file(table, hero):
    old = table.new("combats/", **fight(hero))
    rule(table, points_per_hit_point=20)
    table.new(f"events/{old}/amend/", **fight(hero))

    table.id = restored(exported(table.campaign), user("gm")).id

    event = next(each for each in table.list("events/?kind=combat") if each["replaces"])
    assert points(table.preview(f"events/{event['id']}/amend/", **event["input"])) == ["120.00"]


def test_the_amend_page_takes_a_reason_and_offers_todays_rules_once_they_differ(table, hero):
    old = table.new("combats/", **fight(hero))
    assert 'name="todays_rules"' not in table.page(f"journal/{old}/amend/")
    rule(table, points_per_hit_point=20)
    assert 'name="todays_rules"' in table.page(f"journal/{old}/amend/")

    typed = {"participants": hero, "foes.0.hit_points": 12, "credit_own": "on"}
    table.submit(f"journal/{old}/amend/", typed | {"todays_rules": "on", "amend_reason": "Agreed"})

    new = table.get(f"events/{table.get(f'events/{old}/')['replaced_by']}/", by="ann")
    assert (points(new), new["amend_reason"], new["replaces"]) == (["240.00"], "Agreed", old)


def test_a_preview_has_the_old_amounts_of_those_who_are_removed(table, hero):
    other = table.adult(table.haven, name="Pike")
    old = table.new("combats/", **fight(hero, other))

    previewed = table.preview(f"events/{old}/amend/", **fight(hero))
    typed = {"participants": hero, "foes.0.hit_points": 12, "credit_own": "on", "action": "glance"}
    shown = table.submit(f"journal/{old}/amend/", typed).text

    assert [line["points"] for line in previewed["replaced_lines"]] == ["60.00", "60.00"]
    assert shown.count('<span class="n void">+60</span>') == 2
    assert "+120" in shown
    assert "nothing" in shown


def test_a_player_is_shown_what_was_corrected_without_paging_back(table, hero):
    other = table.adult(table.haven, name="Pike", player="bob")
    old = table.new("combats/", **fight(hero))
    slip = table.award(hero, table.haven, 7)
    for _ in range(11):
        table.award(hero, table.haven, 1)
    new = table.new(f"events/{old}/amend/", **fight(hero, other), amend_reason="Pike was there")
    table.void(slip)

    def told(character, by):
        return [
            (each["reason"], [(d["before"], d["after"]) for d in each["differences"]])
            for each in table.list(f"characters/{character}/corrections/", by)
        ]

    assert told(hero, "ann") == [
        ("A slip", [("7.00", "0.00")]),
        ("Pike was there", [("120.00", "60.00")]),
    ]
    assert told(other, "bob") == [("Pike was there", [("0.00", "60.00")])]
    assert told(hero, "bob") == []
    assert "Pike was there" in table.page(f"characters/{hero}/", by="ann")
    struck = [line for line in table.list(f"characters/{hero}/ledger/", "ann") if line["void"]]
    assert [line["replaced_by"] for line in struck] == [None, new]


def test_closing_again_is_a_correction_only_where_the_points_differ(table, hero):
    trip = table.new("adventures/", name="The pass")
    deed = table.new("combats/", adventure=trip, **fight(hero))
    table.void(table.new(f"adventures/{trip}/close/"))
    close = table.new(f"adventures/{trip}/close/")
    assert table.list(f"characters/{hero}/corrections/", "ann") == []

    table.void(close)
    table.patch(f"events/{deed}/", npc_allies=1)
    table.post(f"adventures/{trip}/close/")

    [told] = table.list(f"characters/{hero}/corrections/", "ann")
    assert [(each["before"], each["after"]) for each in told["differences"]] == [
        ("120.00", "60.00")
    ]


def test_a_request_follows_the_amendment_of_its_event(table, hero):
    rifles = table.new("artifacts/", catalog="laser-rifle", quantity=2, identified=True)
    gift = {"artifact": rifles, "character": hero, "community": table.haven}
    asked = table.new("requests/turn-ins/", by="ann", quantity=1, **gift)
    table.post(f"requests/{asked}/approve/")
    old = table.get(f"requests/{asked}/", by="ann")["event"]

    new = table.new(f"events/{old}/amend/", **gift, quantity=2)

    assert table.get(f"requests/{asked}/", by="ann")["event"] == new
    assert "then voided" not in table.page("requests/", by="ann")


def test_a_void_s_preview_shows_all_that_goes_back(table, hero):
    rifle = table.new("artifacts/", catalog="laser-rifle", quantity=2, identified=True)
    taken = table.new("hand-overs/", artifact=rifle, to=hero)
    table.post("sales/", artifact=rifle, character=hero, quantity=1, price=3_000)
    table.post("purse-adjustments/", characters=[hero], domars=-2_900, reason="A feast")
    table.post("turn-ins/", artifact=rifle, character=hero, community=table.haven)

    previewed = table.preview(f"events/{taken}/void/", reason="A slip", dependents=True)

    assert [tuple(each.values()) for each in previewed["undone"]] == [
        ("Laser rifle", "none", "2 with the party"),
        ("Rex's purse", "100 Ð", "−2,900 Ð"),
    ]
    assert "purse_overdrawn" in codes(previewed)
    assert [points(each) for each in previewed["follow_ups"]] == [[], ["2000.00"]]
    page = table.page(f"journal/{taken}/void/")
    assert all(words in page for words in ("2 with the party", "−2,900 Ð", "+2,000"))
