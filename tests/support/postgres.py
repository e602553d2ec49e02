"""A private PostgreSQL. `python -m tests.support.postgres COMMAND…` runs a command against one."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.servers import children_of, free_port

MISSING = "PostgreSQL is not installed (no initdb was found)"


def programs():
    """The folder of the server's programs, which Debian keeps off PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


class Postgres:
    """Runs inside a `with`, on loopback, in a temporary folder. `durable` keeps fsync on."""

    def __init__(self, *, durable=False):
        self.durable = durable
        self.port = free_port()
        self.url = f"postgres://renown@127.0.0.1:{self.port}/postgres"
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="renown-postgres-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "-U", "renown", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' {'' if self.durable else '-F'}"
        self._run("pg_ctl", "start", "--wait", "--log", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode", "fast")

    @contextmanager
    def frozen(self):
        """Its sockets stay open and accept what is sent, and nothing answers. Linux only."""
        pid = int((self.folder / "data" / "postmaster.pid").read_text().split()[0])
        os.kill(pid, signal.SIGSTOP)
        children = children_of(pid)
        try:
            for child in children:
                os.kill(child, signal.SIGSTOP)
            yield
        finally:
            for each in [*children, pid]:
                with suppress(ProcessLookupError):
                    os.kill(each, signal.SIGCONT)

    def _run(self, program, *args):
        command = [programs() / program, "-D", "data", *args]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )


def main(command):
    if not programs():
        if os.environ.get("CI"):
            return f"FAILED: {MISSING}."
        print(f"\n{'!' * 79}\nSKIPPED every test on PostgreSQL: {MISSING}.\n{'!' * 79}\n")
        return 0
    with Postgres() as postgres:
        return subprocess.call(command, env={**os.environ, "DATABASE_URL": postgres.url})


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
