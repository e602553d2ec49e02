from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.http import Http404
from django.test import Client
from django.utils import timezone

from campaign.accounts.models import User
from campaign.models import Invite
from campaign.seats.services import invites

NEW = {"username": "Inés", "password1": "hoop-and-badder", "password2": "hoop-and-badder"}


def roles(table):
    return {seat["user"]: seat["role"] for seat in table.list("seats/")}


def accept(table, invite, by):
    return table.send("POST", f"/api/v1/invites/{invite['code']}/accept/", by=by).status_code


def test_a_players_invite_seats_any_number_once_each(table):
    invite = table.post("invites/", role="player")
    assert [accept(table, invite, name) for name in ("eve", "fay", "eve", "gm")] == [201] * 4
    players = dict.fromkeys(("ann", "bob", "eve", "fay"), "player")
    assert roles(table) == {"gm": "gm"} | players


def test_a_gms_invite_works_once_and_is_not_spent_by_a_gm(table):
    invite = table.post("invites/", role="gm")
    assert [accept(table, invite, name) for name in ("gm", "ann", "eve")] == [201, 201, 404]
    assert roles(table) == {"gm": "gm", "ann": "gm", "bob": "player"}


def test_an_invite_ends_when_revoked_or_after_fourteen_days(table):
    revoked, old = (table.post("invites/", role="player") for _ in range(2))
    lasts = Invite.objects.get(id=old["id"]).expires_at - timezone.now()
    assert lasts.total_seconds() == pytest.approx(14 * 24 * 3600, abs=60)

    table.call("DELETE", f"invites/{revoked['id']}/", 204)
    Invite.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert [accept(table, invite, "eve") for invite in (revoked, old)] == [404, 404]
    assert table.list("invites/") == []
    assert "no longer works" in Client().post(old["url"], NEW).text
    assert not User.objects.named("Inés").exists()


def test_a_link_names_the_public_address(table, settings):
    settings.RENOWN_URL = "http://renown.example.org"
    invite = table.post("invites/", role="player")
    assert invite["url"] == f"http://renown.example.org/invites/{invite['code']}/"


def test_an_invite_survives_signing_up_with_a_slip(table, client):
    url = table.post("invites/", role="player")["url"]
    assert "match" in client.post(url, NEW | {"password2": "hoop"}).text
    assert client.post(url, NEW).url == table.url("home/")
    assert roles(table)["Inés"] == "player"
    assert client.get(table.url()).status_code == 200


def test_an_invite_survives_signing_in_with_a_mistyped_password(table, client):
    User.objects.create_user("eve", "hoop-and-badder")
    path = f"/invites/{table.post('invites/', role='player')['code']}/"
    assert f"/sign-in/?next={path}" in client.get(path).text

    wrong = client.post(f"/sign-in/?next={path}", {"username": "eve", "password": "hoop"})
    right = {"username": "eve", "password": "hoop-and-badder", "next": wrong.context["next"]}
    assert "Take a seat as eve" in client.post("/sign-in/", right, follow=True).text
    assert "eve" not in roles(table)  # looking is not accepting
    client.post(path)
    assert roles(table)["eve"] == "player"


def test_only_a_gm_is_shown_the_links_and_a_double_click_makes_one(table):
    for _ in range(2):
        table.browser().post(table.url("invites/"), {"role": "gm", "key": "one click"})
    [invite] = table.list("invites/")
    assert invite["url"] in table.page("people/")
    assert invite["code"] not in table.page("people/", by="ann")

    table.browser().post(table.url(f"invites/{invite['id']}/revoke/"))
    assert table.list("invites/") == []


@pytest.mark.django_db(transaction=True)
def test_of_several_who_race_for_a_gms_invite_one_gets_it(table):
    code = table.post("invites/", role="gm")["code"]
    rivals = [User.objects.create_user(f"rival{number}") for number in range(4)]
    start = Barrier(len(rivals))

    def race(rival):
        start.wait()
        with suppress(Http404), closing(connection):
            invites.accept(rival, code)

    with ThreadPoolExecutor(len(rivals)) as pool:
        list(pool.map(race, rivals))
    assert [role for name, role in roles(table).items() if "rival" in name] == ["gm"]
