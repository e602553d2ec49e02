"""0.1.0 wrote an unknown artifact's name into the supplies that were found with it."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from artifacts.selectors import holdings
from campaign.core.viewer import Viewer
from campaign.models import Seat
from tests.campaign.archive.copies import resealed, restored
from tests.support.servers import Installation
from tests.support.table import user

RELEASE = Path(__file__).parent / "0.1.0"
TRUCK = "Six-wheeled truck"  # each test makes it unknown, as it would have been stored then
FOR_IT = {"Refill of liquid fuel", "Repair manual", "Spare part"}


def check(data):
    campaign = restored(data, user("gm"))
    gm = Viewer.of(Seat.objects.get(campaign=campaign))
    for viewer, called in ((gm, TRUCK), (Viewer(campaign), "an unknown artifact")):
        names = {each.name for each in holdings.held(viewer)}
        assert {f"{each} for {called}" for each in FOR_IT} <= names
    assert not [each for each in holdings.held(Viewer(campaign)) if TRUCK in str(each.known)]


def test_those_in_a_campaign_file_come_to_refer_to_it(db):
    document = json.loads((RELEASE / "campaign.json").read_text())
    for row in document["tables"]["artifacts.artifact"]:
        row["identified"] = row["identified"] and row["name"] != TRUCK
    for row in document["tables"]["campaign.event"]:
        if row["kind"] == "cache" and row["input"]["found_with"]:
            row["details"] = []
    check(resealed(document))


def test_those_in_a_database_come_to_refer_to_it(db, tmp_path):
    path = tmp_path / "renown.sqlite3"
    path.write_bytes(gzip.decompress((RELEASE / "renown.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE artifacts_artifact SET identified = 0 WHERE name = ?", [TRUCK])
        database.execute("UPDATE campaign_event SET details = '[]' WHERE kind = 'cache'")
    campaign = json.loads((RELEASE / "held.json").read_text())["campaign"]
    Installation(tmp_path).output("export", campaign, file := tmp_path / "it.json")
    check(file.read_bytes())
