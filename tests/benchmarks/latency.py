"""Median latencies as ratios. Requests take turns, so that a busy moment slows all alike."""

import sys
from collections import defaultdict
from contextlib import ExitStack
from statistics import median

import psycopg

from tests.benchmarks.site import site
from tests.support.postgres import Postgres

READS = {
    "poll": 1.5,
    "no changes": 1.5,
    "standings": 3,
    "ledger page": 6,
    "combat preview": 6,
    "character page": 8,
    "home page": 8,
    "party page": 8,
}
WRITES = {"record a combat": 8}
SIZES = {
    "10,000 lines": {"lines": 10_000},
    "100,000 lines": {"lines": 100_000},
    "1,000 campaigns": {"lines": 10_000, "campaigns": 1_000},
}
ROUNDS, WARM_UP = 200, 30


def medians(sites, names):
    times = defaultdict(list)
    for each in sites.values():
        each.reconnect()
    for _ in range(WARM_UP + ROUNDS):
        for name in names:
            for size, each in sites.items():
                times[size, name].append(each.seconds(name))
    return {key: median(seconds[WARM_UP:]) for key, seconds in times.items()}


def report(database, sites):
    base, *others = sites
    print(
        f"\n{database}\n{'':18}{'ms':>7}{'× floor':>9}{'target':>8}",
        *(f"{size:>16}" for size in others),
    )
    # Reads first: a write would give the poll news.
    for floor, targets in (("read floor", READS), ("write floor", WRITES)):
        seconds = medians(sites, [floor, *targets])
        for name in (floor, *targets):
            own = seconds[base, name]
            figures = (
                f"{own * 1000:7.2f}{own / seconds[base, floor]:9.1f}{targets.get(name, ''):>8}"
            )
            print(
                f"{name:18}{figures}", *(f"{seconds[size, name] / own:14.2f} ×" for size in others)
            )
    small, large = (void_time(sites[size]) for size in ("10,000 lines", "100,000 lines"))
    print(
        f"{'void a first line':18}{small * 1000:7.0f}{'':9}{12:>8} {large / small:14.2f} ×",
        flush=True,
    )


def void_time(each):
    each.reconnect()
    return median(each.seconds_to_void_the_first_line() for _ in range(3))


def measure(database):
    with ExitStack() as stack:
        urls = dict.fromkeys(SIZES, "")
        if database == "postgresql":
            postgres = stack.enter_context(Postgres(durable=True))
            with psycopg.connect(postgres.url, autocommit=True) as link:
                for number, size in enumerate(SIZES):
                    link.execute(f"CREATE DATABASE bench{number}")
                    urls[size] = f"{postgres.url.rpartition('/')[0]}/bench{number}"
        sites = {
            size: stack.enter_context(site(database_url=urls[size], **SIZES[size]))
            for size in SIZES
        }
        report(database, sites)


if __name__ == "__main__":
    for database in sys.argv[1:] or ("sqlite", "postgresql"):
        measure(database)
