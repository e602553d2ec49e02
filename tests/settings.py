"""The real settings, in a data folder of their own, without what only makes tests slow."""

import os
import tempfile

_data = tempfile.TemporaryDirectory(prefix="renown-tests-", ignore_cleanup_errors=True)
for _name in [name for name in os.environ if name.startswith(("RENOWN_", "EMAIL_URL"))]:
    del os.environ[_name]
os.environ["RENOWN_DATA_DIR"] = _data.name
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright runs an event loop in the test's thread

from campaign.settings import *  # noqa: E402, F403
from campaign.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_AUTOREFRESH = True  # or every test client would begin by listing the static files

_database = DATABASES["default"]
_database["CONN_MAX_AGE"] = 0
if _database["ENGINE"] == "django.db.backends.sqlite3":
    # A file and not memory, so that threads lock as they do in production.
    _database["TEST"] = {"NAME": f"{_data.name}/test.sqlite3"}
    _database["OPTIONS"]["init_command"] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF"
