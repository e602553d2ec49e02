from campaign.models import Role, Seat
from characters.models import Character
from tests.campaign.archive.copies import exported, restored
from tests.characters.robots.workshop import RUNNER, in_play
from tests.support.table import user

NEW = "robot-designs/new/"
TREADS = {"parts.0.part": "treads", "parts.0.upgrades.boost": "2"}


def test_the_builder_starts_from_a_stock_design_and_says_what_a_part_would_put_over(table):
    page = table.page(f"{NEW}?stock=brawler", by="ann")
    for words in ("115 of 115", "100 KPH, carrying 590 lb", "With it: 20 over the 115 structure"):
        assert words in page


def test_fitting_and_removing_store_nothing_until_the_design_is_saved(table):
    added = table.submit(NEW, TREADS | {"add": "vision"}, by="ann").text
    assert "50 of 115" in added
    assert "It needs a logic system." in added
    assert "0 of 115" in table.submit(NEW, TREADS | {"remove": "treads"}, by="ann").text
    assert table.list("robot-designs/") == []
    assert table.submit(NEW, TREADS | {"name": "Tank"}, by="ann").status_code == 302
    (draft,) = table.list("robot-designs/", by="ann")
    assert draft["parts"] == [{"part": "treads", "count": 1, "upgrades": {"boost": 2}}]


def test_a_bad_number_is_named_and_kept(table):
    for button in ({"add": "vision"}, {"name": "Tank"}):
        page = table.submit(NEW, TREADS | {"parts.0.upgrades.boost": "-3"} | button).text
        assert "boost: This must be at least 0." in page
        assert 'value="-3"' in page


def test_a_design_that_changed_meanwhile_is_not_overwritten(table):
    draft = table.new("robot-designs/", by="ann", name="Whippet", parts=RUNNER)
    path, ann = table.url(f"robot-designs/{draft}/"), table.browser("ann")
    version = ann.get(path).context["version"]
    table.patch(f"robot-designs/{draft}/", name="Lurcher")
    assert ann.post(path, TREADS | {"name": "Tank", "version": version}).status_code == 409
    assert table.get(f"robot-designs/{draft}/")["name"] == "Lurcher"


def test_a_draft_can_be_deleted(table):
    draft = table.new("robot-designs/", by="ann", name="Whippet")
    table.submit(f"robot-designs/{draft}/delete/", {}, by="ann")
    assert table.list("robot-designs/") == []


def test_its_player_sets_the_order_and_the_upkeep_on_the_sheet(table):
    path = f"robots/{in_play(table)}/"
    table.submit(path, {"upkeep": "power"}, by="ann")
    table.submit(path, {"sooner": "power-bolts"}, by="ann")
    sheet = table.get(path)
    assert [each["key"] for each in sheet["functions"][:2]] == ["power-bolts", "box"]
    assert sheet["upkeep"] == "power"


def test_the_forms_of_play_offer_this_robots_systems(table):
    robot = in_play(table)
    assert ">Power bolts<" in table.page("record/robot-breakdowns/")
    table.post("robot-breakdowns/", character=robot, roll=70, power_roll=20)
    assert ">Power to the tentacles<" in table.page("record/robot-repairs/")


def test_the_rules_page_prints_the_tables(table):
    page = table.page("rules/")
    for words in ("66–95 power;", "11–35 7 days;", "<td>100%</td><td>5 days</td>"):
        assert words in page


def test_remove_names_its_part_so_a_repeat_takes_no_other(table):
    page = table.submit(NEW, {"parts.0.part": "vision", "remove": "treads"}, by="ann").text
    assert 'aria-label="Remove Vision"' in page


def test_repair_offers_only_the_chosen_robots_faults(table):
    one, other = in_play(table), in_play(table)
    table.post("robot-breakdowns/", character=one, where="vision", percent=40)
    table.post("robot-breakdowns/", character=other, where="movement", percent=40)
    for form in ("robot-repairs", "jerry-rigs"):
        page = table.page(f"record/{form}/?character={one}")
        assert ">Vision<" in page
        assert ">Movement<" not in page


def test_a_broken_part_is_marked_until_it_is_rigged(table):
    robot = in_play(table)

    def broken():
        return [
            each["key"] for each in table.get(f"robots/{robot}/")["functions"] if each["broken"]
        ]

    table.post("robot-breakdowns/", character=robot, where="movement", percent=40)
    assert broken() == ["forest-propulsion"]
    assert ">broken</span>" in table.page(f"robots/{robot}/")
    table.post("jerry-rigs/", character=robot, system="movement", roll=95)
    assert broken() == []


def test_only_a_robot_with_spares_is_offered_pay(table):
    boxless = in_play(table, [each for each in RUNNER if each["part"] != "box"], days_away=28)
    stocked = in_play(table, days_away=28)
    table.clock(2)
    assert "Pay 5 power" in table.page(f"robots/{stocked}/", by="ann")
    assert "Pay " not in table.page(f"robots/{boxless}/", by="ann")


def test_a_design_that_a_void_acceptance_names_is_not_offered_delete(table):
    draft = table.new("robot-designs/", by="ann", name="Whippet", parts=RUNNER)
    assert "Delete…" in table.page("robot-designs/", by="ann")
    table.void(table.new("robot-acceptances/", design=draft))
    assert "Delete…" not in table.page("robot-designs/", by="ann")


def test_a_design_finds_its_player_again_after_the_campaign_has_moved(table):
    in_play(table)
    moved = restored(exported(table.campaign), user("gm"))
    Seat.objects.create(campaign=moved, user=user("ann"), role=Role.PLAYER)
    api, robot = f"/api/v1/campaigns/{moved.id}/", Character.objects.get(campaign=moved)
    assert table.list(f"{api}robot-designs/", by="ann") == []
    table.patch(f"{api}characters/{robot.id}/", player="ann")
    assert [each["name"] for each in table.list(f"{api}robot-designs/", by="ann")] == ["Whippet"]
