"""`make stress`: real servers on loopback, on both databases. `make test` leaves these out."""

import pytest

from tests.support.postgres import Postgres
from tests.support.servers import Installation


@pytest.fixture
def postgres():
    with Postgres(durable=True) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def installation(request, tmp_path):
    url = request.getfixturevalue("postgres").url if request.param == "postgresql" else ""
    return Installation(tmp_path, DATABASE_URL=url, RENOWN_RATE_LIMIT="0")
