"""What an installation keeps: its data folder, its secret key and its database."""

import secrets
from pathlib import Path

from environs import env
from filelock import FileLock

from campaign.installation.folder import SQLITE_FILE, data_folder


def _kept_secret(path: Path) -> str:
    # Locked, so that two commands that start at once agree on one key.
    with FileLock(path.with_suffix(".lock")):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()


DATA_DIR = data_folder()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = env.str("RENOWN_SECRET_KEY", "") or _kept_secret(DATA_DIR / "secret.key")

RENOWN_THREADS = 8  # requests that a worker handles at once, each with a connection of its own

if env.str("DATABASE_URL", ""):
    _database = dict(env.dj_db_url("DATABASE_URL"))
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_DIR / SQLITE_FILE)}

_on_sqlite = _database["ENGINE"] == "django.db.backends.sqlite3"
RENOWN_AUTO_BACKUP = env.bool("RENOWN_AUTO_BACKUP", _on_sqlite)

_database["CONN_MAX_AGE"] = None  # each thread keeps its connection
if _on_sqlite:
    _database["OPTIONS"] = {
        # Writers queue at BEGIN. One that began as a reader would fail instead of waiting.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
    }
else:
    _database["ENGINE"] = "campaign.installation.postgresql"
    _database["CONN_HEALTH_CHECKS"] = True  # or the first request after a restart would fail

DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
