import subprocess
import sys
from pathlib import Path

from campaign.accounts.services import issue_token
from tests.support.table import user

CLIENT = Path(__file__).parents[2] / "docs" / "client.py"


def run(*args):
    return subprocess.run([sys.executable, CLIENT, *args], capture_output=True, text=True)


def test_the_documented_client_runs(live_server, transactional_db):
    done = run(live_server.url, issue_token(user=user("gm"), name="client")[1])
    # 2 × 325 HP × 10 is 3,250 for each of two, and Rank 2 costs 3,000.
    assert done.stdout.splitlines()[-2:] == [
        "Mara is Rank 2 with 250.00 points in Haven",
        "Tobin is Rank 2 with 250.00 points in Haven",
    ]
    assert run(live_server.url, "wrong").stderr.startswith("authentication_failed: ")
