"""Every route of the API, asked with each kind of limited token that the demo's GM can make."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.installation.demo import play_demo
from campaign.models import Invite, Role, Seat
from campaign.seats.models import PartyLink
from campaign.webhooks.models import Webhook
from tests.access import ANYONE, GM, routes
from tests.support.table import user
from tests.support.walking import Visitor, endpoints, spread

CREDENTIALS = {
    "api-discord-codes",
    *("api-tokens", "api-token", "api-invites", "api-invite", "api-accept-invite"),
    *("api-party-link", "api-webhooks", "api-webhook"),
}


@pytest.fixture
def campaign(db):
    return play_demo(user("gm"), user("ann")).gm.campaign


def requests(campaign, *, most=1):
    """The name, method and address of each, for the routes that need a token."""
    listed, found = routes(), []
    for endpoint in (each for each in endpoints() if each.is_api):
        route = listed[endpoint.name]
        if ANYONE not in (route.read, route.write):
            urls = [endpoint.url(campaign, each) for each in route.arguments(campaign)]
            methods = ["GET"] * bool(route.read) + endpoint.writes * bool(route.write)
            found += [(endpoint.name, m, url) for url in spread(urls, most) for m in methods]
    return found


def is_calculator(url):
    return url.startswith("/api/v1/rules/")


def is_open_to_any(name, method, url):
    return is_calculator(url) or (name, method) in (("api-me", "GET"), ("api-campaigns", "GET"))


def refused(visitor, asked):
    return {each for each in asked if "limited_token" in str(visitor.send(*each[1:]).getvalue())}


def test_a_token_that_expires_does_all_but_handle_credentials(campaign):
    asked = requests(campaign)
    token = Visitor("gm", expires_at=timezone.now() + timedelta(days=1))
    assert refused(token, asked) == {each for each in asked if each[0] in CREDENTIALS}


def test_a_token_for_one_campaign_works_there_alone(campaign):
    other = play_demo(user("gm"), user("ann")).gm.campaign
    asked, token = requests(campaign), Visitor("gm", campaign=campaign.id)
    outside = {each for each in asked if campaign.id not in each[2] and not is_open_to_any(*each)}
    assert refused(token, asked) == outside | {each for each in asked if each[0] in CREDENTIALS}
    elsewhere = [each for each in requests(other) if other.id in each[2]]
    assert {token.status(*each[1:]) for each in elsewhere if each[0] not in CREDENTIALS} == {404}
    assert [each["id"] for each in token.send("GET", "/api/v1/campaigns/").json()["results"]] == [
        campaign.id
    ]


def test_a_read_token_changes_nothing_and_has_no_campaign_file(campaign):
    asked = requests(campaign)
    assert refused(Visitor("gm", access="read"), asked) == {
        (name, method, url)
        for name, method, url in asked
        if name in {*CREDENTIALS, "api-export"} or (method != "GET" and not is_calculator(url))
    }


def test_a_public_token_reads_what_a_player_with_no_character_does(campaign):
    Seat.objects.create(campaign=campaign, user=user("bob"), role=Role.PLAYER)
    public, bob, listed = Visitor("gm", access="public"), Visitor("bob"), routes()
    compared, differ = 0, []
    for name, method, url in requests(campaign, most=6):
        if is_open_to_any(name, method, url):
            continue
        answer = public.send(method, url)
        if method != "GET" or campaign.id not in url or listed[name].read == GM:
            assert answer.status_code == 403, (name, method)
            continue
        compared += answer.status_code == 200
        as_if_seated = answer.getvalue().replace(b'"role":null', b'"role":"player"')
        if as_if_seated != bob.send(method, url).getvalue():
            differ.append(name)
    assert compared > 50
    assert differ == []


def test_no_answer_to_a_limited_token_holds_a_credential(campaign):
    reads = [url for _, method, url in requests(campaign) if method == "GET"]
    secrets = [
        *Invite.objects.values_list("code", flat=True),
        *PartyLink.objects.values_list("code", flat=True),
        *Webhook.objects.values_list("secret", "url").get(),
    ]

    def found(visitor):
        answers = str([visitor.send("GET", url).getvalue() for url in reads])
        return [secret for secret in secrets if secret in answers]

    assert found(Visitor("gm")) == secrets
    assert found(Visitor("gm", campaign=campaign.id)) == []
