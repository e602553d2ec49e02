from django.apps import apps

from campaign.archive.tables import tables
from campaign.models import Record
from tests.campaign.archive import documented


def test_the_documented_format_knows_every_model_and_field():
    _, _, listed = documented.PAGE.read_text("utf-8").partition(documented.MARK)
    assert listed == documented.listing(), documented.__doc__


def test_a_table_of_a_campaign_is_in_the_file_unless_it_says_otherwise():
    records = [model for model in apps.get_models() if issubclass(model, Record)]
    in_file = {table.model for table in tables().values()}
    assert [m for m in records if m in in_file] == [
        m for m in records if not hasattr(m, "exported")
    ]
