"""Progress for someone at a terminal. Short work says nothing."""

import time
from collections import Counter

from django.core.management.base import OutputWrapper

EVERY_SECONDS = 2


class Ticker:
    def __init__(self, stream: OutputWrapper) -> None:
        self.stream = stream
        self.done: Counter[str] = Counter()
        self.last = time.monotonic()

    def __call__(self, table: str, rows: int) -> None:
        self.done[table] += rows
        if time.monotonic() - self.last >= EVERY_SECONDS:
            self.last = time.monotonic()
            self.stream.write(f"{table}: {self.done[table]:,} rows so far", str)

    def __str__(self) -> str:
        return f"{self.done.total():,} rows"
