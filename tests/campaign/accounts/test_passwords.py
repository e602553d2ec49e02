import re

import pytest
from django.core.cache import cache
from django.test import Client

from campaign.accounts import links
from campaign.accounts.models import User

NEW = {"new_password1": "podog-at-dawn", "new_password2": "podog-at-dawn"}


@pytest.fixture
def email(settings):
    settings.RENOWN_SENDS_EMAIL = True
    cache.clear()


def has_new_password(user):
    return User.objects.get(pk=user.pk).check_password("podog-at-dawn")


def test_a_change_needs_the_old_password_and_signs_other_devices_out(client, ann):
    phone = Client()
    phone.force_login(ann)
    client.force_login(ann)
    page = client.post("/account/password/", {"old_password": "wrong", **NEW})
    assert "not your present password" in page.text
    assert not has_new_password(ann)

    client.post("/account/password/", {"old_password": "hoop-and-badder", **NEW})
    assert has_new_password(ann)
    assert [device.get("/account/").status_code for device in (client, phone)] == [200, 302]


def test_two_new_passwords_that_differ_change_nothing(client, ann):
    client.force_login(ann)
    typed = {**NEW, "old_password": "hoop-and-badder", "new_password2": "podog-at-dusk"}
    assert "new_password2" in client.post("/account/password/", typed).context["form"].errors
    assert not has_new_password(ann)


def test_an_account_without_a_password_may_set_one(client, db):
    user = User.objects.create_user("demo-gm", is_demo=True)
    client.force_login(user)
    client.post("/account/password/", NEW)
    assert has_new_password(user)


def test_a_reset_link_works_once_and_lifts_a_lock_out(client, ann, who):
    for _ in range(5):
        client.post("/sign-in/", {"username": "Ann", "password": "wrong"})
    link = links.reset_path(ann)
    client.post(client.get(link).url, NEW)
    assert who() == "Ann"
    assert "no longer works" in Client().get(link).text
    again = Client().post("/sign-in/", {"username": "Ann", "password": "podog-at-dawn"})
    assert again.status_code == 302


def test_without_email_the_page_names_the_operators_command(client, ann, mailoutbox):
    page = client.post("/password/", {"email": ann.email})
    assert "renown reset_password" in page.text
    assert mailoutbox == []


def test_a_reset_email_goes_once_and_shows_nobody_who_has_an_account(
    client, ann, email, mailoutbox
):
    addresses = ("ANN@example.org", "ann@example.org", "nobody@example.org")
    assert len({client.post("/password/", {"email": typed}).text for typed in addresses}) == 1
    [message] = mailoutbox
    assert message.to == ["ann@example.org"]
    client.post(client.get(re.search(r"http://\S+", message.body)[0]).url, NEW)
    assert has_new_password(ann)


def test_a_user_changes_their_email_address(client, ann, email):
    client.force_login(ann)
    assert "valid email" in client.post("/account/email/", {"email": "ann"}).text
    client.post("/account/email/", {"email": "ann@example.net"})
    assert User.objects.get().email == "ann@example.net"
