"""A transaction pooler gives each transaction any session, so nothing may be left in one."""

import pytest
from django.db import connection

from campaign.accounts.models import User
from campaign.archive.schema import alone

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no sessions"),
]

OUR_LOCKS = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()"


def ask(query):
    with connection.cursor() as cursor:
        return cursor.execute(query).fetchone()[0]


def test_the_lock_around_migrating_is_the_transactions_and_not_the_sessions():
    with alone():
        ask("SELECT pg_advisory_unlock_all()")  # those of the session
        assert ask(OUR_LOCKS) == 1
    assert ask(OUR_LOCKS) == 0


def test_no_cursor_outlives_a_transaction():
    for name in ("ann", "bob"):
        User.objects.create_user(name)
    open_cursors = [ask("SELECT count(*) FROM pg_cursors") for _ in User.objects.iterator(1)]
    assert open_cursors == [0, 0]
