import pytest

from campaign.core.inserting import insert_many
from campaign.models import Event


@pytest.mark.postgres
def test_rows_are_stored_as_the_orm_would_store_them(table):
    def events():
        values = ([], {}, False, 0, "", ["é", {"a": [1.5, None]}], [])
        said = {"kind": "award", "day": 1, "number": 1, "summary": [], "gm_note": "100%s"}
        return [Event(campaign=table.campaign, input=value, **said) for value in values]

    ours, theirs = events(), events()
    for each, other in zip(ours, theirs, strict=True):
        other.recorded_at = each.recorded_at
    insert_many(Event, ours)
    Event.objects.bulk_create(theirs)
    stored = {row.pop("id"): repr(row) for row in Event.objects.values()}
    assert [stored[each.id] for each in ours] == [stored[each.id] for each in theirs]
