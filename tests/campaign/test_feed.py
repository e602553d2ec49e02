"""The changes feed, and the documented client's mirror that follows it."""

from datetime import timedelta

from django.utils import timezone

from campaign.core.changes import feed


def after(table, cursor, by="gm"):
    return table.get(f"changes/?after={cursor}", by)


def types_since(table, act, by):
    cursor = table.get("changes/", by)["cursor"]
    act()
    answer = after(table, cursor, by)
    assert (answer["cursor"] != cursor) == bool(answer["results"])
    return {each["type"] for each in answer["results"]}


def test_it_begins_with_a_cursor_and_then_names_what_to_read_again(table):
    rex = table.adult(table.haven)
    first = table.get("changes/", "bob")
    assert (first["results"], first["more"]) == ([], False)
    award = table.award(rex, table.haven, 5)
    news = after(table, first["cursor"], "bob")
    assert news["results"] == [{"type": "event", "id": award}, {"type": "character", "id": rex}]
    assert after(table, news["cursor"], "bob") == news | {"results": []}


def test_a_secret_gives_no_result_and_moves_no_cursor(table):
    seekers = table.alliance["seekers"]
    spy = table.adult(seekers, secret=True, cover=table.haven, player="ann")
    notes = iter("abcdef")
    for act, by, types in [
        (lambda: table.award(spy, seekers, 5), "bob", set()),
        (lambda: table.award(spy, seekers, 5), "ann", {"event", "character"}),
        (lambda: table.patch(f"characters/{spy}/", notes=next(notes)), "bob", set()),
        (lambda: table.patch(f"characters/{spy}/", notes=next(notes)), "ann", {"character"}),
        (lambda: table.new("communities/", name="Cult", hidden=True), "ann", set()),
        (lambda: table.new("communities/", name="Sect", hidden=True), "gm", {"community"}),
        (lambda: table.post("unmaskings/", character=spy), "bob", {"everything"}),
        (lambda: table.patch("", house_rules={"rank_costs": [10]}), "bob", {"everything"}),
    ]:
        assert types_since(table, act, by) == types


def test_a_long_absence_is_paged(table, monkeypatch):
    monkeypatch.setattr(feed, "ENTRIES_AT_ONCE", 2)
    cursor = table.get("changes/")["cursor"]
    towns = [table.new("communities/", name=name) for name in "ABC"]
    first = after(table, cursor)
    second = after(table, first["cursor"])
    assert (first["more"], second["more"]) == (True, False)
    assert [each["id"] for each in first["results"] + second["results"]] == towns


def test_a_cursor_that_is_too_old_or_not_the_reader_s_says_to_start_over(table):
    old = table.get("changes/", "bob")["cursor"]
    table.new("communities/", name="Cambol")
    idle = table.get("changes/", "bob")["cursor"]
    table.new("communities/", name="Cult", hidden=True)
    the_gm_s = table.get("changes/")["cursor"]
    feed.forget_before(timezone.now() + timedelta(seconds=1))

    start_over = {"results": [{"type": "everything", "id": None}], "cursor": idle, "more": False}
    for cursor in (old, "start", the_gm_s, "made-up"):
        assert after(table, cursor, "bob") == start_over
    assert after(table, idle, "bob")["results"] == []
