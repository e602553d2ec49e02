import json

import pytest
from django.db import connection, transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.models import Campaign
from campaign.rules.refusals import Refusal
from characters.models import Character
from tests.campaign.archive.copies import exported, resealed, restored

pytestmark = pytest.mark.postgres  # each database refuses values of its own


@pytest.fixture
def refusal(small, keeper):
    def refusal(data):
        with pytest.raises(Refusal) as refused:
            restored(data, keeper)
        assert Campaign.objects.get() == small
        return refused.value

    return refusal


@pytest.mark.parametrize(
    ("harm", "code", "reason"),
    [
        (lambda _: b"", "not_a_campaign_file", "not a campaign file"),
        (lambda _: b'{"name": "Pike"}', "not_a_campaign_file", "not a campaign file"),
        (lambda d: d[:-200], "damaged_file", "breaks off"),
        (lambda d: d.decode().encode("cp1252"), "damaged_file", "not UTF-8"),
        (lambda d: d.replace(b'"points":5', b'"points":6'), "damaged_file", "checksum"),
        (lambda d: d.replace(b'"version": ', b'"version": 99'), "newer_version", "version 99"),
        (lambda d: d.replace(b"campaign.link", b"accounts.user"), "damaged_file", "unknown table"),
        (lambda _: b'{"a":' + b"[" * 100_000, "damaged_file", "nested"),
        (lambda _: b'{"a":' + b"9" * 100_000 + b"}", "damaged_file", "too long"),
    ],
)
def test_a_harmed_file_is_refused_with_the_reason(small, refusal, harm, code, reason):
    refused = refusal(harm(exported(small)))
    assert refused.code == code
    assert reason in refused.detail


@pytest.mark.parametrize(
    ("table", "change", "reason"),
    [
        ("characters.line", {"points": "5"}, "row 1 of characters.line: points is not a whole"),
        ("characters.line", {"day": -1}, "greater than or equal to 0"),
        ("characters.line", {"event": None}, "event is empty"),
        ("characters.line", {"event": "<99>"}, "not the id of a row of campaign.event"),
        ("characters.line", {"steps": ["<99>"]}, "refers to '<99>', which is missing"),
        ("characters.line", {"steps": json.loads("[" * 40 + "]" * 40)}, "nested"),
        ("characters.line", {"colour": "red"}, "'colour' is not one of its fields"),
        ("characters.character", {"name": "x" * 201}, "at most 200 characters"),
        ("characters.character", {"name": "In\0s"}, "not text"),
        ("campaign.event", {"state": "lost"}, "not a valid choice"),
        ("campaign.event", {"recorded_at": "2026-01-01T00:00:00"}, "not a time in UTC"),
        ("campaign.event", {"kind": "picnic"}, "unknown kind, 'picnic'"),
        ("campaign.link", {"subject": "weather"}, "unknown subject, 'weather'"),
        ("campaign.campaign", {"chosen_rules": {"rank_costs": [0]}}, "house rules"),
    ],
)
def test_a_bad_value_is_named_though_the_checksum_is_right(small, refusal, table, change, reason):
    document = json.loads(exported(small))
    document["tables"][table][0] |= change
    assert reason in refusal(resealed(document)).detail


def test_a_file_of_this_version_has_every_field(small, refusal):
    document = json.loads(exported(small))
    del document["tables"]["characters.character"][0]["charisma"]
    assert "charisma is missing" in refusal(resealed(document)).detail


def test_a_file_cannot_refer_to_another_campaign(small, refusal):
    document = json.loads(exported(small))
    document["tables"]["characters.character"][0]["community"] = small.id
    assert "not the id of a row" in refusal(resealed(document)).detail


def test_nor_can_its_history_name_another_campaigns_character(small, refusal):
    document = json.loads(exported(small))
    document["tables"]["campaign.link"][0]["key"] = Character.objects.get().id
    assert "another campaign" in refusal(resealed(document)).detail


def test_what_only_the_database_can_refuse_stores_nothing_either(small, refusal):
    document = json.loads(exported(small))
    document["tables"]["characters.runningtotal"] *= 2
    assert "characters.runningtotal breaks a rule" in refusal(resealed(document)).detail


anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=5)
    | st.integers(0, 12).map("<{}>".format),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)


def test_any_edit_is_refused_or_restores_to_a_campaign_that_exports(small, keeper):
    data = exported(small)

    @settings(max_examples=60)
    @given(st.data())
    def check(draws):
        document = json.loads(data)
        rows = [row for rows in document["tables"].values() for row in rows]
        row = rows[draws.draw(st.integers(0, len(rows) - 1))]
        name = sorted(row)[draws.draw(st.integers(0, 30)) % len(row)]
        if draws.draw(st.integers(0, 4)):
            row[name] = draws.draw(anything)
        else:
            del row[name]
        with transaction.atomic():
            try:
                copy = restored(resealed(document), keeper)
            except Refusal:
                assert Campaign.objects.count() == 1
            else:
                connection.check_constraints()
                assert json.loads(exported(copy))
            transaction.set_rollback(True)

    check()


def test_no_changed_byte_changes_the_campaign(small, keeper):
    data = exported(small)

    @settings(max_examples=150)
    @given(st.integers(0, len(data) - 1), st.binary(max_size=2))
    def check(place, other):
        try:
            copy = restored(data[:place] + other + data[place + 1 :], keeper)
        except Refusal:
            return
        assert exported(copy) == data

    check()
