from datetime import timedelta

from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db.models import F
from django.test import Client
from django.utils import timezone

from campaign.accounts import links
from campaign.accounts.models import User


def sign_in(client, username="Ann", password="hoop-and-badder", to="/account/", **meta):
    return client.post(
        "/sign-in/", {"username": username, "password": password, "next": to}, **meta
    )


def guess_five_times(client, **meta):
    spellings = ("Ann", "ann", "ANN", "aNN", "Ann ")
    return [sign_in(client, name, "wrong", **meta).status_code for name in spellings]


def test_a_name_signs_in_whatever_its_case_and_signs_out(client, ann, who):
    assert sign_in(client, "aNN").url == "/account/"
    assert who() == "Ann"
    client.post("/sign-out/")
    assert who() is None


def test_a_sign_in_ends_when_its_session_expires(client, ann, who):
    sign_in(client)
    assert who() == "Ann"
    Session.objects.update(expire_date=timezone.now())
    assert who() is None


def test_signing_in_never_leads_to_another_site(client, ann):
    assert sign_in(client, to="https://example.org/").url == "/"


def test_five_wrong_passwords_lock_a_name_out_for_fifteen_minutes(client, ann, who):
    assert guess_five_times(client) == [200, 200, 200, 200, 429]
    page = sign_in(client)
    assert (page.status_code, who()) == (429, None)
    assert "Try again in 15 minutes" in page.text
    assert 'name="next" value="/account/"' in page.text

    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    sign_in(client)
    assert who() == "Ann"


def test_a_lock_out_spares_the_same_name_elsewhere_and_the_rest_of_the_table(client, ann):
    User.objects.create_user("Bob", "hoop-and-badder")
    guess_five_times(client)
    assert sign_in(Client(), "Bob").status_code == 302
    assert sign_in(Client(), REMOTE_ADDR="192.0.2.7").status_code == 302


def test_a_forwarded_address_counts_only_as_the_proxy_wrote_it(client, ann, settings):
    guess_five_times(client)
    assert sign_in(client, HTTP_X_FORWARDED_FOR="192.0.2.7").status_code == 429

    settings.RENOWN_BEHIND_PROXY = True
    guess_five_times(client, HTTP_X_FORWARDED_FOR="192.0.2.1, 192.0.2.7")
    assert sign_in(client, HTTP_X_FORWARDED_FOR="192.0.2.2, 192.0.2.7").status_code == 429
    assert sign_in(client, HTTP_X_FORWARDED_FOR="192.0.2.8").status_code == 302


def test_a_demo_link_works_once(client, db, who):
    link = links.sign_in_path(User.objects.create_user("demo-gm", is_demo=True))
    client.get(link)
    assert who() == "demo-gm"
    client.logout()
    client.get(link)
    assert who() is None


def test_only_a_demo_account_signs_in_by_link(client, ann, who):
    client.get(links.sign_in_path(ann))
    assert who() is None
