import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from campaign.accounts import throttling
from campaign.accounts.models import Token
from campaign.models import Campaign, Seat
from campaign.seats.services.deleting import purge
from tests.support.table import Table

TOKENS, ME = "/api/v1/tokens/", "/api/v1/me/"


def status(table, made, path=ME):
    bearer = {"Authorization": f"Bearer {made['token']}"}
    return table.send("GET", path, by=None, headers=bearer).status_code


def test_without_limits_a_token_has_all_its_users_powers(table):
    made = table.post(TOKENS, name="Bot")
    assert (made["access"], made["campaign"], made["expires_at"]) == ("full", None, None)
    assert status(table, made, TOKENS) == 200


@pytest.mark.parametrize(
    "wrong",
    [
        {"access": "admin"},
        {"campaign": ""},
        {"expires_at": "soon"},
        {"expires_at": "2020-01-01T00:00:00Z"},
        {"expires_at": "9999-12-31T23:59:59-23:00"},
    ],
)
def test_a_bad_limit_is_named(table, wrong):
    assert table.faults(TOKENS, name="Bot", **wrong).keys() == wrong.keys()


def test_a_token_needs_its_users_seat(table):
    assert "campaign" in table.faults(TOKENS, by="eve", name="Bot", campaign=table.id)
    made = table.post(TOKENS, by="ann", name="Bot", campaign=table.id, access="public")
    assert status(table, made, "standings/") == 200
    Seat.objects.filter(user__username="ann").delete()
    assert status(table, made, "standings/") == 404


def test_a_token_expires(table, later):
    made = table.post(TOKENS, name="Bot", expires_at=timezone.now() + timedelta(hours=1))
    assert status(table, made) == 200
    later(hours=1)
    assert status(table, made) == 401


def test_a_token_goes_with_its_campaign_and_never_widens(table):
    made = table.post(TOKENS, name="Bot", campaign=table.id)
    Campaign.objects.update(deleted_at=timezone.now() - timedelta(days=31))
    purge()
    assert status(table, made) == 401


def test_the_last_use_is_known_to_within_five_minutes(table, later):
    made = table.post(TOKENS, name="Bot")

    def after_a_use():
        status(table, made)
        return table.get(f"{TOKENS}{made['id']}/")["last_used_at"]

    assert made["last_used_at"] is None
    first = after_a_use()
    later(minutes=4)
    assert after_a_use() == first
    later(minutes=1)
    assert after_a_use() > first
    assert "Last used" in table.page("/account/")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL locks rows alone")
def test_a_read_does_not_wait_to_note_its_tokens_use(transactional_db):
    table = Table()
    made = table.post(TOKENS, name="Bot")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert status(table, made) == 200
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA busy_timeout").fetchone() == (30_000,)


def test_public_tokens_cannot_use_up_their_users_rate(table, settings):
    public = table.post(TOKENS, name="Overlay", access="public")
    settings.RENOWN_RATE_LIMIT = 1
    throttling.RateLimit.cache.clear()
    assert [status(table, public), status(table, public)] == [200, 429]
    table.get(ME)


def test_the_account_page_starts_from_the_narrowest_choice(table):
    form = table.browser().get("/account/").context["token_form"]
    untouched = {f.name: f.field.choices[0][0] for f in form if f.name != "name"}
    table.browser().post("/account/", untouched | {"name": "Overlay"})
    token = Token.objects.get(name="Overlay")
    assert (token.access, token.campaign_id) == ("public", table.id)
    assert round((token.expires_at - timezone.now()) / timedelta(days=1)) == 30

    widest = {"name": "Mine", "access": "full", "campaign": "every", "days": 0}
    table.browser().post("/account/", widest)
    assert not Token.objects.get(name="Mine").is_limited
