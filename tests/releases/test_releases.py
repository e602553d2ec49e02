"""What each release stored still opens, and is the campaign that it was. See store.py."""

import gzip
import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest
from django.core.management import call_command

from artifacts.models import Artifact
from artifacts.selectors import holdings
from campaign.archive.backups import restore
from campaign.core.journal.mistakes import void
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer
from campaign.models import Event, Seat
from characters.models import Ledger
from characters.sheets.models import Upload
from tests.campaign.archive.copies import exported, restored
from tests.support.servers import Installation
from tests.support.table import user

pytestmark = pytest.mark.postgres  # the files were made on SQLite

RELEASES = sorted(held.parent for held in Path(__file__).parent.glob("*/held.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def held(release):
    return json.loads((release / "held.json").read_text())


def check(release, campaign):
    ledgers = Ledger.objects.filter(campaign=campaign)
    standings = ledgers.values_list("character__name", "community__name", "rank", "points")
    assert sorted(map(list, standings)) == sorted(held(release)["standings"])
    gm = Viewer.of(Seat.objects.get(campaign=campaign, role="gm"))
    told = stories(gm, list(Event.objects.filter(campaign=campaign)))
    assert sum(bool(story.summary) for story in told) == held(release)["events"]
    call_command("verify")


def test_a_released_format_changes_only_with_its_version(db):
    data = (Path(__file__).parent / version("renown") / "campaign.json").read_bytes()
    again = exported(restored(data, user("gm")))
    assert again == data or json.loads(again)["version"] > json.loads(data)["version"]


@each_release
def test_its_campaign_file_restores(release, db):
    check(release, restored((release / "campaign.json").read_bytes(), user("gm")).id)


def test_the_stacks_of_0_1_0_add_up_and_what_was_taken_from_them_can_be_voided(db):
    release = Path(__file__).parent / "0.1.0"
    campaign = restored((release / "campaign.json").read_bytes(), user("gm"))
    gm = Viewer.of(Seat.objects.get(campaign=campaign, role="gm"))
    lots = Artifact.objects.filter(campaign=campaign)
    assert sum(each.quantity for each in holdings.held(gm)) == sum(lot.quantity for lot in lots)
    assert {lot.found_day for lot in lots} == {gm.campaign.day}

    events = Event.objects.filter(campaign=campaign, state="posted")
    void(gm, events.get(kind="share_out").id, "A slip", dependents=True)
    [rifles] = [each for each in holdings.held(gm) if each.name == "Laser rifle"]
    assert (rifles.quantity, rifles.holder) == (6, None)


@each_release
def test_its_backup_restores(release, transactional_db):
    restore(release / "backup.zip", replace=False)
    check(release, held(release)["campaign"])


def test_a_backup_that_0_1_0_made_while_an_upload_waited_restores(transactional_db):
    """Its code wrote this one, of an upload that holds each byte once."""
    restore(Path(__file__).parent / "0.1.0" / "backup-with-upload.zip", replace=False)
    assert Upload.objects.get().data == bytes(range(256))


@each_release
def test_its_database_opens(release, db, tmp_path):
    database = gzip.decompress((release / "renown.sqlite3.gz").read_bytes())
    (tmp_path / "renown.sqlite3").write_bytes(database)
    Installation(tmp_path).output("export", held(release)["campaign"], file := tmp_path / "it.json")
    check(release, restored(file.read_bytes(), user("gm")).id)


def test_an_old_database_is_copied_once_before_it_is_migrated(tmp_path):
    database = gzip.decompress((RELEASES[0] / "renown.sqlite3.gz").read_bytes())
    (tmp_path / "old.sqlite3").write_bytes(database)
    (tmp_path / "renown.sqlite3").write_bytes(database)
    for _ in range(2):
        Installation(tmp_path).output("verify")
    [copy] = tmp_path.glob("backups/before-upgrade-*.sqlite3")
    assert dump(copy) == dump(tmp_path / "old.sqlite3") != dump(tmp_path / "renown.sqlite3")


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return sorted(database.iterdump())
