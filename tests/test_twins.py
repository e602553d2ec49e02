"""Whoever may not know a campaign's secrets sees it just as they see its twin without them."""

import re
from collections import defaultdict
from difflib import unified_diff

from django.db import transaction

from campaign.core.journal.registry import kinds
from campaign.models import Community
from campaign.seats.models import PartyLink
from campaign.webhooks.models import Delivery, Webhook
from campaign.webhooks.rules.news import Format, Topic
from characters.models import Character
from tests.access import routes
from tests.support import twins
from tests.support.forms import PageForm, form_pages, gm_hiding_secrets, needed, submit
from tests.support.table import Table, user
from tests.support.walking import Visitor, endpoints

ID = re.compile(r"(?<![a-z0-9])[a-z2-7]{16}(?![a-z0-9])")
NO_SUCH_ID = "a" * 16
# What differs between any two runs: times, CSRF tokens, and invite codes.
BY_CHANCE = re.compile(
    r"\d{4}-\d\d-\d\dT[\d:.+Z]+|\b\d\d?:\d\d\b|\b[A-Za-z0-9]{64}\b|(?<=/)[\w-]{24}(?=/)"
)
SOUGHT = ("e", "seeker", "underhill", "laser", "tonic", "suspects", "ferry")
TURNS = 3
SAME_FOR_EVERY_CAMPAIGN = {"api-schema", "account", "api-tokens"}


def plain(answer):
    body = answer.getvalue().decode(errors="backslashreplace")  # a portrait is not text
    return renamed(f"{answer.status_code} {answer.get('Location')}\n{body}")


def renamed(text):
    """Ids are random, so each is named for the order in which it turns up."""
    seen = defaultdict(lambda: f"<id {len(seen)}>")
    return ID.sub(lambda found: seen[found[0]], BY_CHANCE.sub("…", text))


def questions(campaign):
    """Each route's name, a URL, and the same URL about something that does not exist."""
    listed = routes()
    for endpoint in endpoints():
        route = listed[endpoint.name]
        if route.read and endpoint.name not in SAME_FOR_EVERY_CAMPAIGN:
            for arguments in route.arguments(campaign):
                made_up = [ID.sub(NO_SUCH_ID, str(each)) for each in arguments]
                yield (
                    endpoint.name,
                    *(endpoint.url(campaign, each) for each in (arguments, made_up)),
                )

    api, pages = f"/api/v1/campaigns/{campaign.id}/", f"/c/{campaign.id}/"
    characters = list(Character.objects.filter(campaign=campaign))
    communities = Community.objects.filter(campaign=campaign)
    for query, things in (
        (f"{api}standings/?community=", communities),
        (f"{api}characters/{characters[0].id}/ledger/?community=", communities),
        (f"{api}characters/{characters[1].id}/effects/?community=", communities),
        (f"{api}events/?page_size=2&character=", characters),
        (f"{pages}journal/?character=", characters),
    ):
        for thing in things:
            yield ID.sub("…", query), query + thing.id, query + NO_SUCH_ID
    for words in SOUGHT:
        for path in (f"{api}search/", f"{pages}search/", f"{api}events/"):
            yield f"a search for {words}", *[f"{path}?q={words}"] * 2
    for kind in kinds:
        yield "events of a kind", *[f"{api}events/?kind={kind}"] * 2


def all_read_by(visitor, campaign, *, api=True):
    """By route. What is answered exactly as if it did not exist is left out."""
    seen, of_nothing = defaultdict(list), {}
    for name, url, made_up in questions(campaign):
        if url.startswith("/api/") and not api:
            continue
        answer = plain(visitor.send("GET", url))
        if made_up != url and made_up not in of_nothing:
            of_nothing[made_up] = plain(visitor.send("GET", made_up))
        if answer != of_nothing.get(made_up):
            seen[name].append(answer)
    return seen


def all_tried_by(visitor, campaign, *, gm):
    """Every form, filled in for each character in turn: its preview, and a player's refusal."""
    seen = defaultdict(list)
    for name, url, page in form_pages(visitor, campaign, gm=gm):
        form, asked = PageForm(page.text), needed(page.context["form"])
        for turn in range(TURNS):
            typed = form.start | form.answers(asked, turn)
            if page.context["preview_template"]:
                glance = submit(visitor, url, typed | {"action": "glance"})
                seen[f"{name}, previewed"].append(plain(glance))
            if not gm:
                seen[f"{name}, sent"].append(plain(submit(visitor, url, typed)))
    return seen


def as_another_player(table):
    bob = Visitor("bob")
    return all_read_by(bob, table.campaign) | all_tried_by(bob, table.campaign, gm=False)


def as_the_party_link(table):
    return all_read_by(Visitor(None), table.campaign)


def as_a_gm_who_hides_secrets(table):
    """Their own drafts stay on their screen, unless these are about a secret."""
    for event in table.list("events/"):
        if event["state"] == "draft" and {e["community"] for e in event["lines"]} == {table.haven}:
            table.call("DELETE", f"events/{event['id']}/", 204)
    gm = gm_hiding_secrets(table.campaign)
    return all_read_by(gm, table.campaign, api=False) | all_tried_by(gm, table.campaign, gm=True)


def as_a_webhook(table):
    sent = Delivery.objects.filter(campaign=table.id).order_by("webhook__format", "created_at")
    return {"webhooks": [renamed(each.body) for each in sent]}


def as_the_secrets_own_player(table):
    return {"journal": [plain(Visitor("ann").send("GET", table.url("journal/")))]}


# With the least that each must be shown, or the test would pass by showing nothing.
OUTSIDERS = {
    as_another_player: 100,
    as_the_party_link: 1,
    as_a_webhook: 4,
    as_a_gm_who_hides_secrets: 200,
}


def played(secrets):
    table = Table(perk_scope="everywhere", gear_points=True, power_points=True)
    PartyLink.objects.create(campaign=table.campaign)
    for format in Format:
        listening = {"url": "http://127.0.0.1/", "topics": list(Topic)}
        Webhook.objects.create(campaign=table.campaign, format=format, **listening)
    twins.play(table, secrets)
    return table


def differences(without, having):
    def lines(answers):
        return "\n".join(answers).replace(",", ",\n").splitlines()

    return "\n\n".join(
        "\n".join(list(unified_diff(lines(one), lines(other), name, n=1))[:20])
        for name in sorted({*without, *having})
        if (one := without.get(name, [])) != (other := having.get(name, []))
    )


def test_only_those_who_may_know_can_tell_the_twins_apart(db):
    both = defaultdict(list)
    for name in ("gm", "ann", "bob"):  # so that the twins have the same users, with the same ids
        user(name)
    for secrets in (False, True):
        with transaction.atomic():
            table = played(secrets)
            for watch in (*OUTSIDERS, as_the_secrets_own_player):
                both[watch].append(watch(table))
            transaction.set_rollback(True)

    leaks = {watch.__name__: differences(*both[watch]) for watch in OUTSIDERS}
    assert not any(leaks.values()), "\n\n".join(f"{who}:\n{what}" for who, what in leaks.items())
    for watch, least in OUTSIDERS.items():
        answers = [answer for each in both[watch][1].values() for answer in each]
        assert not [answer for answer in answers if answer.startswith("5")]
        assert sum(answer.startswith(("200", "{")) for answer in answers) >= least
    assert differences(*both[as_the_secrets_own_player])
