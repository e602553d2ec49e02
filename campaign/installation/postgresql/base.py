"""A frozen server still acknowledges what it is sent, so no setting of TCP or libpq notices it.

Nor will a plain time limit do, since a write may rightly wait long for its campaign's lock. So when
an answer is late, a second connection asks whether the server answers at all.
"""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from types import SimpleNamespace
from typing import Any, Self

import psycopg
from django.db.backends.postgresql import base
from psycopg.abc import PQGen
from psycopg.errors import ConnectionTimeout
from psycopg.pq import TransactionStatus

PATIENCE_SECONDS = 2  # the least that libpq will wait to connect
# Once the server is found silent, the requests that queued meanwhile do not each wait their turn.
SHUNNED_SECONDS = 1


class Connection(psycopg.Connection[Any]):
    silent_until = 0.0  # for the whole process
    worth_waiting: Callable[[], bool]

    @classmethod
    def open(cls, **params: Any) -> Self:
        if monotonic() < Connection.silent_until:
            raise ConnectionTimeout("the server is silent")
        try:
            connection = cls.connect(**params)
        except ConnectionTimeout:
            Connection.silent_until = monotonic() + SHUNNED_SECONDS
            raise
        connection.worth_waiting = lambda: cls.server_answers(params)
        return connection

    @classmethod
    def server_answers(cls, params: dict[str, Any]) -> bool:
        with suppress(psycopg.OperationalError):  # a refusal is an answer
            try:
                with cls.open(**params, autocommit=True) as second:
                    second.worth_waiting = lambda: False
                    second.execute("SELECT 1")  # a pooler would let it in without the server
            except ConnectionTimeout:
                return False
        return True

    def wait(self, gen: PQGen[Any], *args: Any, **kwargs: Any) -> Any:
        return super().wait(self._watched(gen), *args, **kwargs)

    def _watched(self, steps: PQGen[Any]) -> PQGen[Any]:
        """psycopg resumes this when the socket is ready, and ten times a second when it is not."""
        heard = monotonic()
        try:
            awaited = next(steps)
            while True:
                ready = yield awaited
                if ready:
                    heard = monotonic()
                elif monotonic() > heard + PATIENCE_SECONDS:
                    self._give_up_if_silent()
                    heard = monotonic()
                awaited = steps.send(ready)
        except StopIteration as done:
            return done.value

    def _give_up_if_silent(self) -> None:
        if not self.worth_waiting():
            Connection.silent_until = monotonic() + SHUNNED_SECONDS
            self.close()
            raise ConnectionTimeout("the server is silent")


class DatabaseWrapper(base.DatabaseWrapper):
    Database = SimpleNamespace(**vars(psycopg) | {"connect": Connection.open})

    def get_connection_params(self) -> dict[str, Any]:
        # The others find a connection that a firewall has dropped, while the server is well.
        limits = {
            "connect_timeout": PATIENCE_SECONDS,
            "keepalives_idle": 10,
            "keepalives_interval": 2,
            "tcp_user_timeout": 10_000,
        }
        return limits | super().get_connection_params()

    def chunked_cursor(self) -> Any:
        """Outside a transaction, a pooler may send each fetch to a session without the cursor."""
        self.ensure_connection()
        idle = self.connection.info.transaction_status == TransactionStatus.IDLE
        return self.cursor() if idle and self.get_autocommit() else super().chunked_cursor()
