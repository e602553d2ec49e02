"""Store this version's data, for every later version to open. Run it once for each release:

uv run python -m tests.releases.store
"""

import gzip
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.servers import Installation

STANDINGS = """
    SELECT who.name, community.name, ledger.rank, ledger.points FROM characters_ledger ledger
    JOIN characters_character who ON who.id = ledger.character_id
    JOIN campaign_community community ON community.id = ledger.community_id ORDER BY 1, 2
"""


def store(release, scratch):
    installation = Installation(scratch)
    installation.output("migrate")
    play = "from campaign.installation.demo import ensure_demo; ensure_demo()"
    installation.output("shell", "-c", play)
    with closing(sqlite3.connect(scratch / "renown.sqlite3")) as database:
        [(campaign,)] = database.execute("SELECT id FROM campaign_campaign")
        [(events,)] = database.execute("SELECT count(*) FROM campaign_event")
        standings = database.execute(STANDINGS).fetchall()
        database.execute("VACUUM INTO ?", [str(copy := scratch / "copy.sqlite3")])

    shutil.rmtree(release, ignore_errors=True)
    release.mkdir()
    (release / "renown.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes()))
    installation.output("export", campaign, release / "campaign.json")
    installation.output("backup", release / "backup.zip")
    held = {"campaign": campaign, "events": events, "standings": standings}
    (release / "held.json").write_text(json.dumps(held) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        store(Path(__file__).parent / version("renown"), Path(folder))
