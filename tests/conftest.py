import gc
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone
from hypothesis import HealthCheck, settings

from campaign.models import Campaign
from tests.support.table import Table

pytest_plugins = ["tests.support.luck"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Most of the collector's time would go on what is loaded for good."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)  # before -m chooses by the marks
def pytest_collection_modifyitems(config, items):
    """A test that commits is about locks or transactions, where the databases differ.

    On PostgreSQL, what needs no database is left out: it has run once already, on SQLite.
    """
    for item in filter(_commits, items):
        item.add_marker("postgres")
    if connection.vendor == "postgresql":
        pure = [item for item in items if not _uses_the_database(item)]
        config.hook.pytest_deselected(items=pure)
        items[:] = filter(_uses_the_database, items)


def _commits(item):
    marker = item.get_closest_marker("django_db")
    fixtures = {"transactional_db", "live_server"} & set(item.fixturenames)
    return fixtures or (marker and marker.kwargs.get("transaction"))


def _uses_the_database(item):
    return {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker(
        "django_db"
    )


@pytest.fixture
def later(monkeypatch):
    def later(**wait):
        then = timezone.now() + timedelta(**wait)
        monkeypatch.setattr(timezone, "now", lambda: then)

    return later


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture(autouse=True)
def _let_the_flush_delete_lines(request):
    """A test that really commits ends by emptying every table, which the triggers would refuse."""
    if not _commits(request.node):
        yield
        return
    request.getfixturevalue("transactional_db")
    yield
    Campaign.objects.update(deleted_at=timezone.now())
