"""`renown` and `manage.py`: the same program."""

import os
import sys
from importlib.metadata import version

import django
from django.conf import settings
from django.core.management import execute_from_command_line, get_commands, load_command_class
from environs import EnvError

from campaign.installation.folder import NEED_AN_INSTALLATION, SQLITE_FILE, data_folder, none_in


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.settings")
    try:
        stop_without_an_installation(sys.argv[1:])
        django.setup()
    except (EnvError, OSError) as error:
        sys.exit(f"Renown cannot start. {error}")

    match sys.argv[1:]:
        case [] | ["-h" | "--help"]:
            print(usage())
        case ["--version"]:
            print(version("renown"))
        case _:
            execute_from_command_line()


def stop_without_an_installation(arguments: list[str]) -> None:
    """Before the settings are loaded, which would make a mistyped folder and put a key in it."""
    needs_one = arguments and arguments[0] in NEED_AN_INSTALLATION
    if not needs_one or {"-h", "--help"} & set(arguments) or os.environ.get("DATABASE_URL"):
        return
    if not (data_folder() / SQLITE_FILE).exists():
        sys.exit(none_in(data_folder()))


def usage() -> str:
    """Renown's own commands. Django would bury them among its forty."""
    commands = [
        f"  {name:16}{load_command_class(app, name).help}"
        for name, app in sorted(get_commands().items())
        if app in settings.RENOWN_APPS
    ]
    more = "`renown help COMMAND` explains one, and `renown help` lists Django's too."
    return "\n".join(["Usage: renown COMMAND", "", *commands, "", more])
