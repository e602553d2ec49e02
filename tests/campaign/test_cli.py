"""Commands as an operator runs them."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaign.accounts import selectors
from campaign.accounts.models import User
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
    assert [selectors.bearer_of(secret.removesuffix("\n")) for secret in secrets] == [ann, ann]


def test_reset_password_prints_a_link_that_sets_one(renown, client):
    User.objects.create_user("ann")
    link = renown("reset_password", "ann").strip()
    assert link.startswith("http://127.0.0.1:8000/password/")
    assert "Set a new password" in client.get(link, follow=True).text


def test_a_bad_variable_is_named_without_a_traceback(tmp_path):
    done = Installation(tmp_path, RENOWN_URL="renown.example.org").run("token", "ann")
    assert done.returncode == 1
    assert "RENOWN_URL" in done.stderr
    assert "Traceback" not in done.stderr


def test_behind_an_https_proxy_the_deployment_check_is_clean(tmp_path):
    hosted = Installation(tmp_path, RENOWN_URL="https://renown.example.org")
    assert "no issues (0 silenced)" in hosted.output("check", "--deploy")
