import pytest
from django.db.models import BinaryField

from campaign.archive.backups import back_up, restore
from campaign.archive.tables import tables
from tests.campaign.archive import every_table
from tests.campaign.archive.copies import exported, restored
from tests.campaign.archive.every_table import everything, fill_every_table
from tests.support.servers import Installation
from tests.support.table import user

pytestmark = pytest.mark.postgres


def test_a_row_of_every_table_survives_a_backup_into_sqlite_and_back(
    transactional_db, tmp_path, settings
):
    """When the suite is on PostgreSQL, this crosses between the databases both ways."""
    settings.DATA_DIR = tmp_path
    fill_every_table()
    before = everything()
    assert [table for table, rows in before.items() if not rows] == [], every_table.__doc__

    back_up(here := tmp_path / "here.zip")
    elsewhere = Installation(tmp_path / "elsewhere")
    elsewhere.output("restore", here)
    elsewhere.output("backup", there := tmp_path / "there.zip")

    replaced = restore(there, replace=True)
    assert everything() == before
    restore(replaced, replace=True)
    assert everything() == before


def test_a_row_of_every_table_of_a_campaign_survives_its_file(db):
    def binary(campaign):
        return {
            str(field): set(table.rows(campaign.id).values_list(field.name, flat=True))
            for table in tables().values()
            for field in table.fields
            if isinstance(field, BinaryField)
        }

    campaign = fill_every_table()
    copy = restored(data := exported(campaign), user("eve"))
    assert exported(copy) == data
    assert binary(copy) == binary(campaign)
