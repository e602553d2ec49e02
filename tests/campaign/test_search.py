import pytest

from campaign.core.journal.gists import fill_in_gists
from campaign.models import Event
from tests.support.table import foes

pytestmark = pytest.mark.postgres


def found(table, words, by="gm", *, but=("rule", "catalog", "action")):
    results = table.list(f"search/?q={words}", by)
    return [(each["type"], each["title"]) for each in results if each["type"] not in but]


def journal(table, words, by="gm"):
    return [each["summary"] for each in table.list(f"events/?page_size=2&q={words}", by)]


def test_it_finds_each_kind_of_thing_whatever_the_case_and_accents(table):
    ines = table.adult(table.haven, name="Inés Søren")
    table.new("communities/", name="Ÿs", description="A drowned CITÉ by the sea")
    trip = table.new("adventures/", name="L'Éclair")
    table.post(
        "nights/", adventure=trip, date="2026-03-01", story="They crossed the Rhône by night."
    )
    table.post("artifacts/", name="Crème brûlée torch")
    table.post("creatures/", name="Hoop", hit_dice="15d6")
    wolves = [foes(2, 10, name="Łódź wolves")]
    table.post("combats/", summary="At the fold", participants=[ines], foes=wolves)
    table.award(ines, table.haven, 5, reason="Mended the café")

    for words, result in {
        "SOREN ines": ("character", "Inés Søren"),
        "cite drowned": ("community", "Ÿs"),
        "eclair": ("adventure", "L'Éclair"),
        "creme BRÛLÉE": ("artifact", "Crème brûlée torch"),
        "hoop": ("creature", "Hoop"),
        "lodz": ("event", "At the fold"),
        "cafe": ("event", "Mended the café"),
    }.items():
        assert found(table, words) == [result]
    [story] = table.list("search/?q=rhone", "bob")
    assert (story["type"], story["snippet"]) == ("story", "They crossed the Rhône by night.")
    assert "Rhône" in table.page(story["url"].removeprefix("http://testserver"), "bob")
    assert found(table, "") == found(table, "%25") == found(table, "_") == []


def test_it_finds_the_rules_that_this_campaign_plays_by(table):
    def headings():
        return [title for type, title in found(table, "shield", "bob", but=()) if type == "rule"]

    assert not [each for each in headings() if each.startswith("Force shields")]
    table.patch("", house_rules={"power_points": True})
    assert [each for each in headings() if each.startswith("Force shields")]


def test_an_unidentified_item_is_found_by_its_looks_and_never_by_its_name(table):
    rex = table.adult(table.haven)
    looks = {"appearance": "a grey tube", "identified": False, "quantity": 2}
    tube = table.new("artifacts/", catalog="laser-rifle", **looks)
    table.post("turn-ins/", artifact=tube, character=rex, community=table.haven, quantity=1)
    assert found(table, "laser", "bob", but=("rule",)) == journal(table, "laser", "bob") == []
    assert [type for type, _ in found(table, "grey tube", "bob")] == ["artifact", "event"]
    table.patch(f"artifacts/{tube}/", identified=True)
    assert [type for type, _ in found(table, "laser", "bob")] == ["artifact", "event"]


def test_the_looks_of_an_unknown_item_do_not_find_a_known_one_for_a_player(table):
    table.post("artifacts/", catalog="laser-rifle", appearance="a grey tube")
    table.post("artifacts/", catalog="laser-rifle", appearance="a grey tube", identified=False)
    assert len(found(table, "grey tube", "bob")) == 1
    assert len(found(table, "grey tube", "gm")) == 2


def test_a_secret_is_found_only_by_those_who_may_read_it(table):
    seekers = table.alliance["seekers"]
    spy = table.adult(seekers, secret=True, cover=table.haven, player="ann", notes="Owes a debt")
    table.award(spy, seekers, 5, reason="Copied the map")
    table.award(spy, table.haven, 5, gm_note="She lied")
    table.new("communities/", name="Underhill", hidden=True)
    table.new("adventures/", name="Next week", planned=True)
    for words, readers in {
        "copied": ["gm", "ann"],
        "owes": ["gm", "ann"],
        "lied": ["gm"],
        "underhill": ["gm"],
        "next week": ["gm"],
    }.items():
        assert [by for by in ("gm", "ann", "bob") if found(table, words, by)] == readers


def test_a_gm_finds_actions(table):
    mara = table.adult(table.haven, name="Mara Voss")
    first = table.list("search/?q=award mara")[0]
    assert (first["type"], first["title"]) == ("action", "Award: Mara Voss…")
    form = table.browser().get(first["url"]).context["form"]
    assert form.data["characters"] == [mara]
    assert found(table, "award mara", "bob", but=()) == []


def test_the_journal_takes_words_and_pages_through_them(table):
    rex = table.adult(table.haven)
    for reason in ("Ford 1", "Mill", "Ford 2", "Fjörd", "Ford 3"):
        table.award(rex, table.haven, 5, reason=reason)
    table.post("fates/", character=rex, state="retired")
    table.patch(f"characters/{rex}/", name="Fenn")
    assert journal(table, "ford") == ["Ford 3", "Ford 2", "Ford 1"]
    assert (journal(table, "fenn"), journal(table, "rex")) == (["Fenn retired"], [])
    page = table.page("journal/?q=FJORD", "bob")
    assert ("Fjörd" in page, "Mill" in page) == (True, False)


def test_events_from_an_older_release_are_found_before_and_after_they_are_indexed(table):
    table.post(
        "combats/",
        summary="A",
        participants=[table.adult(table.haven)],
        foes=[foes(1, 5, name="yexil")],
    )
    gist = Event.objects.values_list("words", "named").get()
    Event.objects.update(words="", named=None)
    assert journal(table, "yexil") == ["A"]
    fill_in_gists()
    assert Event.objects.values_list("words", "named").get() == gist
