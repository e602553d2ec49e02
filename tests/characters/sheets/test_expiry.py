from datetime import timedelta

from django.utils import timezone

from campaign.installation.management.housekeeping import tidy
from characters.sheets.models import Upload


def test_an_upload_waits_for_a_day(table):
    table.browser().post(table.url("import/"), {"text": "Name,Rank\nRex,2"})
    for hours, waiting in ((23, 1), (25, 0)):
        Upload.objects.update(created_at=timezone.now() - timedelta(hours=hours))
        tidy()
        assert Upload.objects.count() == waiting
