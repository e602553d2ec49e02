"""Another player sees a campaign with secrets just as they see its twin without them."""

import re
from collections import defaultdict
from difflib import unified_diff

from django.db import transaction

from campaign.accounts.models import Token
from campaign.core.journal.registry import kinds
from campaign.models import Community
from characters.models import Character
from tests.access import routes
from tests.support import twins
from tests.support.table import Table, user
from tests.support.walking import Visitor, endpoints

ID = re.compile(r"(?<![a-z0-9])[a-z2-7]{16}(?![a-z0-9])")
NO_SUCH_ID = "a" * 16
# What differs between any two runs: times, CSRF tokens, and invite codes.
BY_CHANCE = re.compile(
    r"\d{4}-\d\d-\d\dT[\d:.+Z]+|\b\d\d?:\d\d\b|\b[A-Za-z0-9]{64}\b|(?<=/)[\w-]{24}(?=/)"
)
SAME_FOR_EVERY_CAMPAIGN = {"api-schema"}


def plain(answer):
    """Ids are random, so each is named for the order in which it turns up."""
    seen = defaultdict(lambda: f"<id {len(seen)}>")
    text = f"{answer.status_code} {answer.get('Location')}\n{answer.getvalue().decode()}"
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
    for kind in kinds:
        yield "events of a kind", *[f"{api}events/?kind={kind}"] * 2


def all_seen_by(visitor, campaign):
    """By route. What is answered exactly as if it did not exist is left out."""
    seen, of_nothing = defaultdict(list), {}
    for name, url, made_up in questions(campaign):
        answer = plain(visitor.send("GET", url))
        if made_up != url and made_up not in of_nothing:
            of_nothing[made_up] = plain(visitor.send("GET", made_up))
        if answer != of_nothing.get(made_up):
            seen[name].append(answer)
    return seen


def test_another_player_cannot_tell_the_twins_apart(db):
    user("gm")  # so that the twins have the same users, with the same ids
    bob, ann = Visitor("bob"), Visitor("ann")
    seen, anns_journal = [], []
    for secrets in (False, True):
        with transaction.atomic():
            table = Table(perk_scope="everywhere", gear_points=True, power_points=True)
            twins.play(table, secrets)
            Token.objects.filter(name="tests").delete()  # the table's own, which are random
            seen.append(all_seen_by(bob, table.campaign))
            anns_journal.append(plain(ann.send("GET", table.url("journal/"))))
            transaction.set_rollback(True)

    def lines(answers):
        return "\n".join(answers).replace(",", ",\n").splitlines()

    leaks = [
        "\n".join(list(unified_diff(lines(seen[0][name]), lines(seen[1][name]), name, n=1))[:20])
        for name in sorted({*seen[0], *seen[1]})
        if seen[0][name] != seen[1][name]
    ]
    assert not leaks, "\n\n".join(leaks)
    assert not [name for name, answers in seen[1].items() for a in answers if a.startswith("5")]
    assert sum(answers[0].startswith("200") for answers in seen[1].values()) > 30
    assert anns_journal[0] != anns_journal[1], "the secrets' own player must see a difference"
