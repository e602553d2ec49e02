"""Dice and ids are seeded by each test's name, so a test passes every time or never.

A test should not lean on its seed either. `--luck low` and `--luck high` show those that do: every
die lands on that end, ids fall or rise, and they spell the short words that the test looks for.
"""

import inspect
import itertools
import random
import re
from types import SimpleNamespace

import pytest

from campaign.core.journal.recording import FAIR_DICE
from campaign.models import base

LETTERS = "234567abcdefghijklmnopqrstuvwxyz"  # of an id, as they sort


def pytest_addoption(parser):
    parser.addoption("--luck", default="", help="low, high, or another seed for dice and ids")


@pytest.fixture(autouse=True)
def _luck(request, monkeypatch):
    luck = request.config.getoption("luck")
    chance = random.Random(request.node.nodeid + luck)
    roll, id_bytes = chance.randint, chance.randbytes
    if luck in ("low", "high"):
        roll = min if luck == "low" else max
        ids = _unlucky_ids(inspect.getsource(request.function), falling=luck == "low")
        id_bytes = lambda _: bytes(map(base._BASE_32.index, next(ids).encode()))  # noqa: E731
    monkeypatch.setattr(FAIR_DICE, "randint", roll)
    monkeypatch.setattr(base, "secrets", SimpleNamespace(token_bytes=id_bytes))


def _unlucky_ids(source, *, falling):
    denials = "".join(line for line in source.splitlines() if re.search(r"\bnot\b|count\(", line))
    words = itertools.cycle(re.findall(r'"([a-z2-7]{1,6})"', denials) or ["a"])
    for place in itertools.product(LETTERS[::-1] if falling else LETTERS, repeat=4):
        spelt = "".join(itertools.islice(words, 2)).ljust(12, "7")
        yield f"{''.join(place)}{spelt}"
