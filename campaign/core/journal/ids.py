"""Any number of events in one condition. Voiding an import may strike tens of thousands."""

import json
from collections.abc import Iterable

from django.db import connection
from django.db.models.expressions import RawSQL

from campaign.models import Event

FEW = 100


def ids_of(events: Iterable[Event]) -> list[str] | RawSQL:
    """For an `__in` lookup. SQLite limits a query's parameters, so many ids go as one."""
    ids = [event.id for event in events]
    if len(ids) > FEW and connection.vendor == "sqlite":
        return RawSQL("SELECT value FROM json_each(%s)", [json.dumps(ids)])
    return ids
