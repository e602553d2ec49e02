import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest
from django.db import connection, migrations, models
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from campaign.accounts.models import User
from campaign.archive import backup_file
from campaign.archive.backups import back_up, restore
from campaign.archive.schema import Schema
from campaign.models import Campaign, Community
from campaign.rules.refusals import Refusal
from campaign.webhooks.models import Webhook
from tests.campaign.archive.copies import contents
from tests.campaign.archive.every_table import everything

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def backup(small, tmp_path, settings):
    settings.DATA_DIR = tmp_path
    back_up(path := tmp_path / "renown.zip")
    return path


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
    rewrite(backup, "manifest.json", lambda text: text.replace('"0', '"9'))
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
    openpyxl.Workbook().save(spreadsheet := io.BytesIO())
    with zipfile.ZipFile(add_on := io.BytesIO(), "w") as file:
        file.writestr("manifest.json", '{"name": "A browser add-on"}')
    for other in (b"My only notes", spreadsheet.getvalue(), add_on.getvalue()):
        backup.write_bytes(other)
        with pytest.raises(Refusal, match="left alone"):
            back_up(backup)
        assert backup.read_bytes() == other


def test_a_backup_that_cannot_be_read_back_replaces_nothing(backup, monkeypatch):
    good = backup.read_bytes()
    monkeypatch.setattr(backup_file._ENCODER, "default", repr)
    with pytest.raises(Refusal, match="could not be read back"):
        back_up(backup)
    assert list(backup.parent.iterdir()) == [backup]
    assert backup.read_bytes() == good


def test_a_later_migration_may_change_rows_and_the_next_their_table(backup, monkeypatch):
    """All in a restore's one transaction, where PostgreSQL would object."""

    def add_a_community(apps, _editor):
        campaign = apps.get_model("campaign.Campaign").objects.get()
        apps.get_model("campaign.Community").objects.create(campaign=campaign, name="Migrants")

    later = [
        [migrations.RunPython(add_a_community)],
        [
            migrations.AddField("community", "brief", models.TextField(null=True)),
            migrations.RemoveField("community", "brief"),
        ],
    ]
    last = next(each for each in Schema().latest if each[0] == "campaign")
    load_disk = MigrationLoader.load_disk

    def with_later_ones(loader):
        load_disk(loader)
        before = last
        for number, operations in enumerate(later):
            migration = migrations.Migration(f"999{number}_later", "campaign")
            migration.dependencies, migration.operations = [before], operations
            loader.disk_migrations[before := ("campaign", migration.name)] = migration

    monkeypatch.setattr(MigrationLoader, "load_disk", with_later_ones)
    try:
        restore(backup, replace=True)
    finally:
        MigrationRecorder.Migration.objects.filter(name__endswith="_later").delete()
    assert Community.objects.filter(name="Migrants").exists()
