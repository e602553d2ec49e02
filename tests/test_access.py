"""Every route of the demo campaign, asked by its GM, its player, an outsider and nobody."""

import json

import pytest
from django.apps import apps
from django.urls import reverse

from campaign.core.inputs import Ref
from campaign.core.journal.registry import kinds
from campaign.installation.demo import play_demo
from campaign.models import Event, Record
from tests.access import ANYONE, GM, PLAYER, USER, routes
from tests.support.table import user
from tests.support.walking import SIGN_IN, Visitor, descendants, endpoints, spread

RANKS = [ANYONE, USER, PLAYER, GM]
TURNED_AWAY = (401, 403, 404, 405, SIGN_IN)


@pytest.fixture
def demo(db):
    return play_demo(user("gm"), user("ann")).gm


@pytest.fixture
def other_demo(db):
    """With the same GM and player, so that only the campaign in the path can stop them."""
    return play_demo(user("gm"), user("ann")).gm


def test_every_route_is_listed_once():
    assert sorted(each.name or each.pattern for each in endpoints()) == sorted(routes())


def refusals(endpoint, rank):
    """How someone of too low a rank is turned away. An outsider is not told that it exists."""
    if rank == ANYONE:
        return {401} if endpoint.is_api else {SIGN_IN}
    return {404} if rank == USER else {403, 404}


def faults_of(endpoint, methods, least, urls, visitors):
    if least is None:
        if wrong := set(visitors[GM].statuses(methods, urls[:1])) - {405}:
            yield f"is listed without {methods}, but a GM got {wrong}"
        return

    for rank, visitor in visitors.items():
        # A player may know of one thing and not of another, so they try several.
        told = set(visitor.statuses(methods, spread(urls) if rank == PLAYER else urls[:1]))
        if RANKS.index(rank) < RANKS.index(least) and (wrong := told - refusals(endpoint, rank)):
            yield f"{methods} is for {least}, but {rank} got {wrong}"
        elif 500 in told:
            yield f"{methods} by {rank} got a 500"

    # The GM is also the user who owns the token or the deleted campaign that is asked about.
    entitled = {GM if least == USER else least} | ({GM} if methods == ["GET"] else set())
    for rank in entitled:
        if all(status in TURNED_AWAY for status in visitors[rank].statuses(methods, urls)):
            yield f"{methods} is for {least}, but {rank} was never let in"


def test_each_route_admits_whom_it_should_and_nobody_else(demo, settings):
    settings.RENOWN_OPEN_SIGN_UP = True
    visitors = dict(zip(RANKS, map(Visitor, (None, "eve", "ann", "gm")), strict=True))
    listed, faults = routes(), []
    for endpoint in (each for each in endpoints() if each.name in listed):
        route = listed[endpoint.name]
        urls = [endpoint.url(demo.campaign, each) for each in route.arguments(demo.campaign)]
        if not urls:
            faults.append(f"{endpoint.name}: the demo has nothing to ask it about")
            continue
        for methods, least in ((["GET"], route.read), (endpoint.writes, route.write)):
            found = faults_of(endpoint, methods, least, urls, visitors)
            faults += [f"{endpoint.name}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def ids_of(campaign):
    tables = [model for model in apps.get_models() if issubclass(model, Record)]
    return {
        key
        for model in tables
        for key in model.objects.filter(campaign=campaign).values_list("pk", flat=True)
    }


def test_no_id_of_one_campaign_works_in_another(demo, other_demo):
    gm, listed, faults = Visitor("gm"), routes(), []

    in_paths = [
        (endpoint, arguments)
        for endpoint in endpoints()
        if endpoint.in_campaign and endpoint.name in listed
        for arguments in listed[endpoint.name].arguments(other_demo.campaign)[:1]
    ]
    foreign = ids_of(other_demo.campaign)
    in_paths = [each for each in in_paths if foreign.intersection(each[1])]
    for endpoint, arguments in in_paths:
        url = endpoint.url(demo.campaign, arguments)
        if wrong := set(gm.statuses(["GET", *endpoint.writes], [url])) - {404, 405}:
            faults.append(f"{endpoint.name} answered {wrong}")

    # The other campaign's own events, one of each kind, sent to this one.
    in_bodies = {
        event.kind: event.input
        for event in Event.objects.filter(campaign=other_demo.campaign)
        if kinds[event.kind].path and foreign.intersection(json.dumps(event.input).split('"'))
    }
    for kind, body in in_bodies.items():
        answer = gm.send("POST", reverse(f"api-record-{kind}", args=[demo.campaign.id]), body)
        if answer.status_code != 400 or "does_not_exist" not in answer.text:
            faults.append(f"{kind} answered {answer.status_code} {answer.text[:200]}")

    for ref in (each for each in descendants(Ref) if each.among is not Ref.among):
        if foreign.intersection(ref().among(demo)):
            faults.append(f"{ref.__name__} offers another campaign's rows")

    assert len(in_paths) > 20
    assert len(in_bodies) > 3
    assert not faults, "\n".join(faults)
