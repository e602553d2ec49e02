"""In 0.1.0 no player saw a mission before it was paid, so an upgrade shows none."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from campaign.core.viewer import Viewer
from characters.selectors.missions import missions
from tests.campaign.archive.copies import resealed, restored
from tests.support.servers import Installation
from tests.support.table import user

RELEASE = Path(__file__).parent / "0.1.0"


def check(file):
    campaign = restored(file, user("gm"))
    assert [each.hidden for each in missions(Viewer(campaign).as_gm()).values()] == [True]
    assert not missions(Viewer(campaign))


def test_a_draft_in_a_campaign_file_is_kept_back(db):
    document = json.loads((RELEASE / "campaign.json").read_text())
    for row in document["tables"]["campaign.event"]:
        if row["kind"] == "award" and row["input"]["type"] == "mission":
            row["state"] = "draft"
    check(resealed(document))


def test_a_draft_in_a_database_is_kept_back(db, tmp_path):
    path = tmp_path / "renown.sqlite3"
    path.write_bytes(gzip.decompress((RELEASE / "renown.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "UPDATE campaign_event SET state = 'draft' WHERE json_extract(input, '$.type') = ?",
            ["mission"],
        )
    campaign = json.loads((RELEASE / "held.json").read_text())["campaign"]
    Installation(tmp_path).output("export", campaign, file := tmp_path / "it.json")
    check(file.read_bytes())
