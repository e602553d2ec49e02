import json
import sqlite3
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.apps import apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from campaign.accounts.models import User
from campaign.archive.backups import back_up, back_up_before_migrating, restore
from campaign.models import Campaign, Community
from campaign.rules.refusals import Refusal
from campaign.webhooks.models import Webhook
from tests.campaign.archive.copies import exported
from tests.support.servers import Installation

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def backup(small, tmp_path, settings):
    settings.DATA_DIR = tmp_path
    back_up(path := tmp_path / "renown.zip")
    return path


def everything():
    return {
        model: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
    }


def contents(path):
    with zipfile.ZipFile(path) as file:
        return {name: file.read(name).decode() for name in file.namelist()}


def rewrite(path, name, change):
    files = contents(path)
    with zipfile.ZipFile(path, "w") as file:
        for each, text in (files | {name: change(files[name])}).items():
            file.writestr(each, text)


def test_a_restore_brings_back_every_row_and_keeps_what_it_replaced(backup):
    before = everything()
    Campaign.objects.update(name="Renamed since")
    replaced = restore(backup, replace=True)
    assert everything() == before
    assert "Renamed since" in contents(replaced)["campaign.campaign.jsonl"]
    assert User.objects.create(username="next").id > User.objects.get(username="keeper").id


def test_a_restore_never_overwrites_unasked(backup):
    with pytest.raises(Refusal, match="--replace"):
        restore(backup, replace=False)


def test_a_backup_from_before_a_migration_is_migrated(backup, small):
    def without_webhooks(text):
        manifest = json.loads(text)
        earlier = [each for each in manifest["migrations"] if each[0] != "webhooks"]
        return json.dumps(manifest | {"migrations": earlier})

    rewrite(backup, "manifest.json", without_webhooks)
    restore(backup, replace=True)
    assert (Campaign.objects.get(), Webhook.objects.count()) == (small, 0)


def test_damage_found_half_way_changes_nothing(backup):
    rewrite(backup, "characters.character.jsonl", lambda text: text.splitlines()[0])
    before = everything()
    with pytest.raises(Refusal, match="is damaged"):
        restore(backup, replace=True)
    assert everything() == before


def test_a_backup_from_a_newer_version_or_cut_short_is_refused(backup):
    rewrite(backup, "manifest.json", lambda text: text.replace("0001_initial", "9999_future"))
    with pytest.raises(Refusal, match="A newer Renown"):
        restore(backup, replace=True)
    backup.write_bytes(backup.read_bytes()[:-100])
    with pytest.raises(Refusal, match="its end is missing"):
        restore(backup, replace=True)


def test_a_write_during_a_backup_neither_waits_nor_shows(small, tmp_path):
    def write():
        Community.objects.create(campaign=small, name="Latecomers")
        connection.close()

    def meanwhile(table, _rows):
        if table == "campaign.campaign":
            with ThreadPoolExecutor() as elsewhere:
                elsewhere.submit(write).result()

    back_up(path := tmp_path / "renown.zip", meanwhile)
    assert Community.objects.filter(name="Latecomers").exists()
    assert "Latecomers" not in contents(path)["campaign.community.jsonl"]


def test_a_backup_replaces_a_backup_and_no_other_file(backup):
    back_up(backup)
    backup.write_text("My only notes")
    with pytest.raises(Refusal, match="left alone"):
        back_up(backup)
    assert backup.read_text() == "My only notes"


def test_a_backup_of_either_database_restores_into_a_new_sqlite(backup, small, tmp_path):
    """The way back, from SQLite into either, is in tests/releases."""
    elsewhere = Installation(tmp_path / "elsewhere")
    elsewhere.output("restore", backup)
    elsewhere.output("export", small.id, file := tmp_path / "haven.json")
    assert file.read_bytes() == exported(small)


def test_sqlite_is_copied_only_when_it_is_about_to_be_migrated(small, tmp_path, settings):
    settings.DATA_DIR = tmp_path
    assert back_up_before_migrating() is None
    recorder = MigrationRecorder(connection)
    recorder.record_unapplied("webhooks", "0001_initial")
    copy = back_up_before_migrating()
    recorder.record_applied("webhooks", "0001_initial")
    assert bool(copy) == (connection.vendor == "sqlite")
    if copy:
        with closing(sqlite3.connect(copy)) as old:
            assert old.execute("SELECT name FROM campaign_campaign").fetchall() == [(small.name,)]
