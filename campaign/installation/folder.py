"""Where an installation is. Loading the settings makes its folder, so this needs none of them."""

from pathlib import Path

import platformdirs
from environs import env

SQLITE_FILE = "renown.sqlite3"

# They have no use for a new installation, so finding none means that a setting is wrong.
NEED_AN_INSTALLATION = ("backup", "export", "import", "reset_password", "verify")


def data_folder() -> Path:
    return env.path("RENOWN_DATA_DIR", platformdirs.user_data_path("renown")).expanduser().resolve()


def none_in(place: object) -> str:
    return (
        f"There is no Renown installation in {place}, and nothing was done. Give this command "
        "the RENOWN_DATA_DIR and DATABASE_URL that the server has."
    )
