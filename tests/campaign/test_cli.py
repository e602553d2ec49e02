"""Commands as an operator runs them."""

import runpy
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaign.accounts import selectors
from campaign.accounts.models import User
from campaign.installation.management import addresses
from campaign.settings import address
from tests.support.servers import Installation


@pytest.fixture
def renown(db):
    def run(*args):
        printed = StringIO()
        call_command(*args, stdout=printed)
        return printed.getvalue()

    return run


def test_token_makes_a_missing_user_only_when_asked(renown):
    with pytest.raises(CommandError, match="no user called ann"):
        renown("token", "ann")
    with pytest.raises(CommandError, match="no spaces"):
        renown("token", "ann b", "--create")

    secrets = [renown("token", "ann", "--create"), renown("token", "Ann", "--create")]
    ann = User.objects.get()
    assert not ann.has_usable_password()
    assert [selectors.token_of(secret.removesuffix("\n")).user for secret in secrets] == [ann, ann]


@pytest.mark.parametrize(
    ("served", "start"),
    [
        (["http://127.0.0.1:8080", "http://192.168.1.5:8080"], "http://192.168.1.5:8080"),
        (["http://[::1]:9000"], "http://[::1]:9000"),
        ([], "http://127.0.0.1:8000"),
    ],
)
def test_reset_password_prints_a_link_to_what_is_served(
    renown, client, settings, tmp_path, capsys, served, start
):
    settings.DATA_DIR = tmp_path
    addresses.note_served(served)
    User.objects.create_user("ann")
    path = renown("reset_password", "ann").strip().removeprefix(start)
    assert path.startswith("/password/")
    assert "Set a new password" in client.get(path, follow=True).text
    assert ("only on this machine" in capsys.readouterr().err) == ("192" not in start)
    assert renown("reset_password", "ann", "--url", "http://den/").startswith("http://den/pass")


def test_spaces_between_allowed_hosts_are_not_part_of_them(monkeypatch):
    monkeypatch.setenv("RENOWN_ALLOWED_HOSTS", " den.lan, attic.lan ,")
    assert runpy.run_path(address.__file__)["ALLOWED_HOSTS"][3:] == ["den.lan", "attic.lan"]


def test_a_bad_variable_is_named_without_a_traceback(tmp_path):
    done = Installation(tmp_path, RENOWN_URL="renown.example.org").run("token", "ann")
    assert done.returncode == 1
    assert "RENOWN_URL" in done.stderr
    assert "Traceback" not in done.stderr


def test_behind_an_https_proxy_the_deployment_check_is_clean(tmp_path):
    hosted = Installation(tmp_path, RENOWN_URL="https://renown.example.org")
    assert "no issues (0 silenced)" in hosted.output("check", "--deploy")
