import sqlite3

import pytest
from django.db import connection


@pytest.fixture
def few_parameters(db):
    """SQLite as it is usually built takes 32,766, which the longest imports pass."""
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    usual = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
    yield
    connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, usual)


def test_an_import_with_more_rows_than_a_query_has_parameters_can_be_voided(table, few_parameters):
    hero = table.adult(table.haven)
    log = "Day,Character,Points\n" + "1,Rex,1\n" * 1_000
    event = table.post("imports/", text=log)["event"]
    assert table.standing(hero, table.haven) == (1, "1000.00")
    table.void(event)
    assert table.standing(hero, table.haven) == (1, "0.00")
