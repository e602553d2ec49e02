import codecs
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.archive import ids, upgrades
from campaign.archive.reading import Damaged
from campaign.models import Campaign, Community, Event, Link, Seat
from characters.models import Character, RunningTotal
from tests.campaign.archive.copies import exported, resealed, restored

pytestmark = pytest.mark.postgres  # the same bytes from either database


def test_a_file_restores_beside_its_original_and_exports_to_the_same_bytes(small, keeper):
    data = exported(small)
    copy = restored(data, keeper)
    assert copy.id != small.id
    assert exported(copy) == exported(small) == data


def test_every_reference_in_the_copy_is_to_the_copy(small, keeper):
    copy = restored(exported(small), keeper)
    ines = Character.objects.get(campaign=copy)
    haven, raiders = Community.objects.filter(campaign=copy)
    event = Event.objects.get(campaign=copy)
    assert ines.community == haven
    assert (haven.hostile_to.get(), raiders.hostile_to.get()) == (raiders, haven)
    assert (event.input, event.result) == ({"characters": [ines.id]}, {ines.id: {haven.id: 1}})
    assert Link.objects.get(campaign=copy).key == f"{ines.id}:{haven.id}"
    assert RunningTotal.objects.get(line__event=event).points == 5


def test_text_that_looks_like_an_id_stays_text(small, keeper):
    copy = restored(exported(small), keeper)
    assert copy.name == "Haven <1>"
    assert Event.objects.get(campaign=copy).summary == ["text", {"text": "responsibilities"}]


@given(st.lists(st.sampled_from(["<", ">", "1", "2", " ", "a" * 16, "2" * 16])).map("".join))
def test_any_text_comes_back_with_only_its_ids_changed(text):
    to_file, from_file = ids.to_file(["2" * 16]), ids.FromFile(1)
    assert from_file(to_file(text)).replace(from_file("<1>"), "2" * 16) == text


def test_whoever_restores_is_the_only_one_seated(small, django_user_model):
    stranger = django_user_model.objects.create(username="stranger")
    copy = restored(exported(small), stranger)
    seat = Seat.objects.get(campaign=copy)
    assert (copy.owner, seat.user, seat.role) == (stranger, stranger, "gm")
    assert Character.objects.get(campaign=copy).player is None


def test_a_file_saved_again_by_an_editor_is_the_same_campaign(small, keeper):
    data = exported(small)
    saved = codecs.BOM_UTF8 + json.dumps(json.loads(data), indent=2).replace("\n", "\r\n").encode()
    assert exported(restored(saved, keeper)) == data


def test_a_field_that_an_older_file_lacks_takes_its_default(small, keeper):
    document = json.loads(exported(small)) | {"version": 1}
    del document["tables"]["characters.character"][0]["charisma"]
    copy = restored(resealed(document), keeper)
    assert Character.objects.get(campaign=copy).charisma == 10


def test_an_older_file_goes_through_the_steps_since_its_version(small, keeper, monkeypatch):
    def rename(tables):
        for row in tables["characters.character"]:
            row["charisma"] = row.pop("charm")

    monkeypatch.setitem(upgrades.STEPS, 1, [rename])
    document = json.loads(exported(small)) | {"version": 1}
    with pytest.raises(Damaged, match="not those of version 1"):
        restored(resealed(document), keeper)
    document["tables"]["characters.character"][0]["charm"] = 17
    assert Character.objects.get(campaign=restored(resealed(document), keeper)).charisma == 17


def test_a_dry_run_stores_nothing(small, keeper):
    assert restored(exported(small), keeper, dry_run=True).name == small.name
    assert Campaign.objects.get() == small
