"""A prepared query gives what the ORM gives."""

from functools import partial
from operator import attrgetter

import pytest
from django.apps import apps
from django.db.models import Count, F, Q

from campaign.core.locking import rehearsal
from campaign.core.prepared import prepared, prepared_for_many, rows_of
from campaign.installation.demo import play_demo
from campaign.models import Community, Event, Record, Seat
from tests.support.table import Table, user


def contents(rows):
    """With each value's type, since SQLite gives 1 for True and text for JSON."""
    return [
        {name: (type(value), value) for name, value in vars(row).items()}
        | {"_state": (type(row), row._state.adding, row._state.db)}
        for row in rows
    ]


def test_every_table_of_the_demo_reads_the_same(table):
    gm = play_demo(user("gm"), user("ann")).gm
    compared = 0
    for model in (each for each in apps.get_models() if issubclass(each, Record)):
        # A table with no ordering comes in whichever the database likes.
        in_order = list if model._meta.ordering else partial(sorted, key=attrgetter("pk"))
        expected = contents(in_order(model.objects.filter(campaign=gm.campaign)))
        assert contents(in_order(rows_of(model, gm))) == expected, model
        compared += bool(expected)
    assert compared > 10

    stored = contents(Event.objects.filter(campaign=gm.campaign).order_by("id"))
    with rehearsal(gm):
        Event.objects.filter(campaign=gm.campaign).update(day=F("day"))  # which copies them
        assert contents(sorted(rows_of(Event, gm), key=lambda each: each.id)) == stored


@pytest.mark.parametrize(
    "build",
    [
        lambda campaign, who: Seat.objects.filter(user=who, campaign=campaign),
        lambda campaign, who: Seat.objects.filter(Q(campaign=campaign), ~Q(user=who)),
        lambda campaign, who: Seat.objects.filter(
            Q(user=who) | Q(campaign__owner=who), campaign=campaign, role="gm"
        ),
        lambda campaign, _: Community.objects.filter(campaign=campaign, cryptic=True)[2:5],
        lambda campaign, _: Event.objects.filter(campaign=campaign).annotate(less=F("day") * -1),
        lambda campaign, _: (
            Seat.objects.filter(campaign=campaign)
            .annotate(started=F("campaign__created_at"), seats=Count("user__seats"))
            .order_by("id")
        ),
    ],
    ids=["two ids", "negated", "an id twice", "a slice", "a negative constant", "annotated"],
)
def test_each_run_has_its_own_arguments(table, build):
    other, run, found = Table(), prepared(build), 0
    table.clock(3)
    for campaign in (table.id, other.id, "nowhere"):
        for who in (user("gm").pk, user("ann").pk):
            expected = contents(build(campaign, who))
            assert contents(run(campaign, who)) == expected
            found += len(expected)
    assert found


def test_it_is_built_once_and_costs_one_query(table, django_assert_num_queries):
    built = []

    @prepared
    def towns(campaign):
        built.append(campaign)
        return Community.objects.filter(campaign=campaign, cryptic=False)

    assert len(towns(table.id)) == 1
    table.new("communities/", name="Weir")
    with django_assert_num_queries(1):
        assert len(towns(table.id)) == 2
    assert len(built) == 1


def test_a_list_of_any_length_finds_its_own_rows_with_few_statements(table):
    lengths = []

    @prepared_for_many
    def named(ids):
        lengths.append(len(ids))
        return Community.objects.filter(id__in=ids).order_by("id")

    ids = sorted(Community.objects.filter(campaign=table.id).values_list("id", flat=True))
    for count in range(13):
        assert [each.id for each in named(ids[:count])] == ids[:count]
    assert lengths == [1, 2, 4, 8, 16]
