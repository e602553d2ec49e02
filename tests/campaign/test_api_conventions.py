import json

import pytest
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.generators import SchemaGenerator

from campaign.models import Event, Seat
from tests.support.table import Table, foes

pytestmark = pytest.mark.postgres  # it is stricter about text and numbers


@pytest.fixture
def award(table):
    return {
        "type": "special",
        "characters": [table.adult(table.haven)],
        "points": 9,
        "reason": "Fine",
    }


def test_a_repeated_key_gets_the_first_answer_and_does_nothing(table, award):
    key = {"Idempotency-Key": "one"}
    table.call("POST", "awards/", 400, award | {"points": "x"}, headers=key)
    table.call("POST", "awards/?preview=true", 200, award, headers=key)
    first, second = (table.call("POST", "awards/", 201, award, headers=key) for _ in range(2))
    assert first == second
    assert Event.objects.count() == 1
    reused = table.call("POST", "awards/", 409, award | {"points": 10}, headers=key)
    assert reused["errors"][0]["code"] == "key_reused"


def test_a_key_belongs_to_its_user_and_a_repeat_is_authorised_afresh(table, award):
    key = {"Idempotency-Key": "one"}
    Seat.objects.filter(user__username="ann").update(role="gm")
    ids = {
        table.call("POST", "awards/", 201, award, by=by, headers=key)["id"] for by in ("gm", "ann")
    }
    assert len(ids) == 2
    Seat.objects.filter(user__username="ann").update(role="player")
    table.call("POST", "awards/", 403, award, by="ann", headers=key)


def test_a_read_honours_its_etag_until_something_changes(table, award):
    cached = {"If-None-Match": table.send("GET", "standings/")["ETag"]}
    table.call("GET", "standings/", 304, headers=cached)
    table.post("awards/", **award)
    table.call("GET", "standings/", 200, headers=cached)


def test_a_patch_from_a_stale_read_is_refused(table):
    path = f"communities/{table.haven}/"
    read = {"If-Match": table.send("GET", path, headers={"Accept-Encoding": "gzip"})["ETag"]}
    table.call("PATCH", path, 200, {"name": "New Haven"}, headers=read)
    table.call("PATCH", path, 412, {"name": "Old Haven"}, headers=read)
    assert table.get(path)["name"] == "New Haven"


def test_a_delete_honours_the_etag_of_a_read(table):
    path = f"communities/{table.haven}/"
    stale = {"If-Match": table.send("GET", path)["ETag"]}
    fresh = {"If-Match": table.send("PATCH", path, {"name": "New Haven"})["ETag"]}
    table.call("DELETE", path, 412, headers=stale)
    table.call("DELETE", path, 204, headers=fresh)


def test_an_unknown_parameter_is_named_and_not_refused(table):
    answer = table.send("GET", "events/?kind=award&charcter=x&%C3%A9%0D%0A,=1&format=json")
    assert answer.status_code == 200
    assert answer["Renown-Ignored-Parameters"] == "charcter, %C3%A9%0D%0A%2C"
    mistyped = table.send("POST", "clock/?preveiw=true", {"day": 2})
    assert mistyped["Renown-Ignored-Parameters"] == "preveiw"


@pytest.mark.parametrize(
    ("wrong", "attr"),
    [
        ({"colour": "red"}, "colour"),
        ({"participants": []}, "participants"),
        ({"participants": ["x"] * 201}, "participants"),
        ({"participants": [{}]}, "participants.0"),
        ({"foes": [foes(1, 1)] * 101}, "foes"),
        ({"foes": [foes(1, 1), foes(100_001, 1)]}, "foes.1.count"),
        ({"foes": [foes(1, 0)]}, "foes.0.hit_points"),
        ({"foes": [foes(1, 1, "eaten")]}, "foes.0.outcome"),
        ({"foes": [foes(1, 1, morale=3)]}, "foes.0.morale"),
        ({"foes": [foes(100_000, 100_000)]}, "points"),
        ({"summary": "x" * 201}, "summary"),
        ({"summary": "a\0b"}, "summary"),
        ({"gm_note": "x" * 20_001}, "gm_note"),
        ({"day": 0}, "day"),
    ],
)
def test_bad_input_names_its_field_and_stores_nothing(table, wrong, attr):
    fight = {"participants": [table.adult(table.haven)], "foes": [foes(1, 10)]}
    assert list(table.faults("combats/", **fight | wrong)) == [attr]
    assert not Event.objects.exists()


def test_the_same_character_twice_and_a_stranger_who_fell_are_refused(table):
    hero, other = table.adult(), table.adult()
    assert "participants" in table.faults("combats/", participants=[hero, hero], foes=[foes(1, 1)])
    assert "fallen" in table.faults(
        "combats/", participants=[hero], fallen=[other], foes=[foes(1, 1)]
    )


@pytest.mark.parametrize("points", ["1,000,000,000.01", "1.005", True, [1], -1])
def test_points_past_their_limits_are_refused(table, award, points):
    assert list(table.faults("awards/", **award | {"points": points})) == ["points"]


@pytest.mark.parametrize(
    "body", ["[]", "null", "{", '"x"', "[" * 100_000, '{"\\ud800": 1}', '{"day": NaN}'], ids=len
)
def test_a_body_that_is_no_object_is_a_400(table, body):
    assert table.call("POST", "clock/", 400, body)["errors"]


def test_an_id_of_another_campaign_is_malformed(table, award):
    assert list(Table().faults("awards/", **award)) == ["characters.0"]


def test_a_cursor_must_be_of_its_list(table):
    assert table.call("GET", "events/?cursor=nonsense", 400)["errors"][0]["attr"] == "cursor"


def test_the_journal_is_filtered_and_newest_first(table, award):
    table.clock(5)
    trip = table.new("adventures/", name="Androids")
    late, early = (
        table.new("awards/", **award),
        table.new("awards/", day=2, adventure=trip, **award),
    )
    other = table.award(table.adult(), table.haven, 1, day=3)

    def found(query):
        return [event["id"] for event in table.list(f"events/?page_size=1&{query}")]

    assert found("kind=award") == [late, other, early]
    assert found(f"character={award['characters'][0]}") == [late, early]
    assert found(f"adventure={trip}") == [early]


def test_the_openapi_description_is_made_without_a_warning():
    assert (
        "/api/v1/campaigns/{campaign_id}/combats/"
        in SchemaGenerator().get_schema(public=True)["paths"]
    )
    assert not GENERATOR_STATS  # what `spectacular --fail-on-warn` looks at


def test_the_description_is_served_to_anyone_as_yaml_or_json(client):
    assert client.get("/api/v1/schema/").text.startswith("openapi: 3.")
    assert "/api/v1/me/" in json.loads(client.get("/api/v1/schema/?format=json").text)["paths"]


def test_a_preview_with_no_value_records_nothing(table):
    assert "preview" in table.faults("clock/?preview", day=3)
