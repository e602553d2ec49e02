import re
from pathlib import Path

import pytest

from campaign.core.api.recording import kind_routes
from campaign.core.journal.registry import kinds

ARCHITECTURE = Path(__file__).parents[3] / "docs" / "architecture.md"


@pytest.fixture
def disgrace():
    [listing] = re.findall(r"```python\n(.*?)```", ARCHITECTURE.read_text(), re.DOTALL)
    exec(listing, {"__name__": __name__})
    yield
    del kinds["disgrace"]


def test_the_kind_in_the_docs_works_as_they_say(table, disgrace):
    hero = table.adult(table.haven, name="Pike")
    table.award(hero, table.haven, 100)
    trip = table.new("adventures/", name="Androids")
    assert "disgraces/" in [str(route.pattern) for route in kind_routes()]

    form = {"adventure": trip, "character": hero, "community": table.haven, "points": "30"}
    table.submit(f"adventures/{trip}/?tab=disgrace", form)
    table.post(f"adventures/{trip}/close/")
    assert table.standing(hero, table.haven) == (1, "70.00")

    [event] = table.list("events/?kind=disgrace", by="ann")
    assert event["summary"] == "Pike was disgraced"
    table.void(event["id"])
    assert table.standing(hero, table.haven) == (1, "100.00")
