"""What `renown import` of an award log costs, and what refusing a file that is too large does.

    python -m tests.benchmarks.imports

Times are processor seconds. An import of one row stands for what it costs to start up.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.latency import medians
from tests.benchmarks.site import site
from tests.characters.sheets.samples import LOG, as_csv, as_xlsx, zipped
from tests.support.servers import RENOWN, Installation

MOST_RATIO, MOST_FLOORS, MOST_MEGABYTES, RUNS = 12, 1_200, 300, 3
ONE_CELL_MEGABYTES, MOST_COPIES = 49, 4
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
    with site(lines=100) as server:
        [floor] = medians({"": server}, ["write floor"]).values()
    start_up, least_megabytes = measure(as_csv(award_log(1)))
    print(f"the write floor: {floor * 1000:.1f} ms; one row: {start_up:.2f} s")
    within = True
    for name, save in (("CSV", as_csv), ("XLSX", as_xlsx)):
        small, _ = measure(save(award_log(1_000)))
        large, megabytes = measure(save(award_log(10_000)))
        floors = (large - start_up) / floor
        print(f"{name}: 1,000 rows {small:.1f} s; 10,000 rows {large:.1f} s in {megabytes:.0f} MB")
        print(
            f"  {large / small:.1f} times as long; {floors:,.0f} write floors without starting up"
        )
        within &= large / small <= MOST_RATIO and megabytes < MOST_MEGABYTES
        within &= floors < MOST_FLOORS
    seconds, _ = measure(zipped({"content.xml": bytes(60 * 2**20)}), refused=True)
    print(f"refusing a workbook that unpacks to 60 MB: {seconds / start_up:.2f} times one row")
    _, megabytes = measure(b"a" * ONE_CELL_MEGABYTES * 2**20, refused=True)
    copies = (megabytes - least_megabytes) / ONE_CELL_MEGABYTES
    print(f"refusing one cell of {ONE_CELL_MEGABYTES} MB: {copies:.1f} times the file in memory")
    return within and copies <= MOST_COPIES


if __name__ == "__main__":
    sys.exit(not main())
