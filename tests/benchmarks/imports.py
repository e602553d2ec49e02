"""How `renown import` grows with an award log, and how soon it refuses an over-expanding file.

    python -m tests.benchmarks.imports

Times are processor seconds. An import of one row stands for what it costs to start up.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.characters.sheets.samples import LOG, as_csv, as_xlsx, zipped
from tests.support.servers import RENOWN, Installation

MOST_RATIO, MOST_MEGABYTES, RUNS = 12, 300, 3
PARTY = ["Mara", "Tobin", "Ash", "Krell", "Pike", "Juno", "Odo", "Wren"]
COMMUNITIES = ["Haven", "Healers", "Seekers"]


def award_log(rows):
    awards = ([1 + n // 4, PARTY[n % 8], COMMUNITIES[n % 3], 75, f"Deed {n}"] for n in range(rows))
    return [LOG[0], *awards]


def measure(data, *, refused=False):
    """The least seconds and the most megabytes of some imports, each into a new campaign."""
    with tempfile.TemporaryDirectory() as folder:
        installation, file = Installation(folder), Path(folder, "log")
        file.write_bytes(data)
        token = installation.output("token", "gm", "--create")
        with installation.serve() as server:
            new = ("POST", "/api/v1/campaigns/", {"name": "Benchmark"})
            campaigns = [server.request(*new, token=token).json()["id"] for _ in range(RUNS)]
        usages = []
        for campaign in campaigns:
            command = [*RENOWN, "import", file, "--as=gm", f"--campaign={campaign}"]
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            child = subprocess.Popen(
                [*command, "--answer=move-clock=yes"], env=installation.env, **quiet
            )
            _, status, usage = os.wait4(child.pid, 0)
            assert bool(status) == refused
            usages.append(usage)
    return min(u.ru_utime + u.ru_stime for u in usages), max(u.ru_maxrss for u in usages) / 1024


def main():
    start_up, _ = measure(as_csv(award_log(1)))
    print(f"one row: {start_up:.2f} s")
    within = True
    for name, save in (("CSV", as_csv), ("XLSX", as_xlsx)):
        small, _ = measure(save(award_log(1_000)))
        large, megabytes = measure(save(award_log(10_000)))
        net = (large - start_up) / (small - start_up)
        print(f"{name}: 1,000 rows {small:.1f} s; 10,000 rows {large:.1f} s in {megabytes:.0f} MB")
        print(f"  {large / small:.1f} times as long, or {net:.1f} without starting up")
        within &= large / small <= MOST_RATIO and megabytes < MOST_MEGABYTES
    seconds, _ = measure(zipped({"content.xml": bytes(60 * 2**20)}), refused=True)
    print(f"refusing a workbook that unpacks to 60 MB: {seconds / start_up:.2f} times one row")
    return within


if __name__ == "__main__":
    sys.exit(not main())
