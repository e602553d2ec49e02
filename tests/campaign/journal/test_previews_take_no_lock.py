"""Every preview answers while someone else is in the middle of a write, and stores nothing."""

import threading
from contextlib import contextmanager

import pytest
from django.db import connection

from campaign.core.locking import locked, rehearsal
from campaign.models import Campaign, Community, Event
from tests.campaign.archive.copies import exported
from tests.support.table import Table, foes

pytestmark = pytest.mark.django_db(transaction=True)

PATIENCE = 20


def in_another_thread(work):
    def run():
        try:
            work()
        finally:
            connection.close()

    thread = threading.Thread(target=run)
    thread.start()
    return thread


@contextmanager
def a_write_under_way(table):
    """It holds the campaign, and on PostgreSQL the rows that a preview would want to change."""
    holding, done, gave_up = threading.Event(), threading.Event(), []

    def write():
        with locked(table.viewer()):
            list(Event.objects.select_for_update())
            holding.set()
            gave_up.append(not done.wait(PATIENCE))

    writer = in_another_thread(write)
    assert holding.wait(PATIENCE)
    try:
        yield
    finally:
        done.set()
        writer.join()
    assert gave_up == [False], "A preview waited for the lock"


def test_no_preview_and_no_page_takes_the_lock():
    table = Table()
    hero, child = table.adult(table.haven, player="ann"), table.adult(adult=False)
    spare = table.new("communities/", name="Unused")
    trip = table.new("adventures/", name="The pass")
    fight = {"participants": [hero, child], "fallen": [child], "mark_dead": True}
    fight["foes"] = [foes(1, 400)]
    table.post("combats/", adventure=trip, **fight)
    award = table.award(hero, table.haven, 50)
    purse = table.new("purse-adjustments/", characters=[hero], domars=10, reason="Found")
    rifle = table.new("artifacts/", catalog="laser-rifle", identified=True)
    table.post(
        "requests/turn-ins/", by="ann", artifact=rifle, character=hero, community=table.haven
    )
    table.browser()
    before = exported(table.campaign)

    with a_write_under_way(table):
        closed = table.preview(f"adventures/{trip}/close/")
        table.preview("combats/", **fight)
        table.preview("house-rule-changes/", house_rules={"rank_costs": [10]})
        table.preview("rites/", character=child)
        table.preview("clock/", day=3_600)
        table.preview(f"events/{purse}/void/", reason="A slip")
        table.preview(f"events/{purse}/amend/", characters=[hero], domars=5, reason="Found")
        table.page(f"journal/{award}/void/")
        table.page(f"journal/{award}/amend/")
        assert "+2,000" in table.page("requests/")
        table.page(f"adventures/{trip}/close/")
        table.page(f"communities/{spare}/delete/")

    assert [change["after"] for change in closed["changes"]] == [{"rank": 2, "points": "1050.00"}]
    assert exported(table.campaign) == before


def test_a_writer_passes_a_rehearsal_which_goes_on_seeing_what_it_began_with():
    table = Table()
    hero, viewer = table.adult(table.haven), table.viewer()

    with rehearsal(viewer):
        Campaign.objects.update(name="Supposed")
        Community.objects.select_for_update().get(id=table.haven).save()
        writer = in_another_thread(lambda: table.award(hero, table.haven, 50))
        writer.join(PATIENCE)
        assert not writer.is_alive()
        assert (Campaign.objects.get().name, Event.objects.count()) == ("Supposed", 0)

    assert (Campaign.objects.get().name, Event.objects.count()) == ("Ashfall", 1)


def test_a_step_that_fails_within_a_rehearsal_leaves_the_next_one_its_own_copies():
    table = Table()
    viewer = table.viewer()

    def fail():
        with locked(viewer):
            Community.objects.update(name="Lost")
            raise LookupError

    with a_write_under_way(table), rehearsal(viewer):
        with pytest.raises(LookupError):
            fail()
        assert Community.objects.get(id=table.haven).name == "Haven"
        Community.objects.filter(id=table.haven).update(name="Supposed")

    assert Community.objects.get(id=table.haven).name == "Haven"
