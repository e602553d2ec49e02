"""Commands that meet the wrong folder, a newer database or a damaged one."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.servers import Installation, free_port


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("original"))
    installation.output("token", "ann", "--create")
    (installation.folder / "backups").mkdir()
    installation.output("backup", installation.folder / "backups" / "daily-2026-03-02.zip")
    return installation


@pytest.fixture
def home(original, tmp_path):
    home = Installation(shutil.copytree(original.folder, tmp_path / "home"))
    home.database = home.folder / "renown.sqlite3"
    home.backup = home.folder / "backups" / "daily-2026-03-02.zip"
    return home


def refusal(installation, *command):
    done = installation.run(*command)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def change(home, statement):
    with closing(sqlite3.connect(home.database)) as database, database:
        database.execute(statement)


def test_a_mistyped_folder_is_named_and_not_made(home, tmp_path):
    mistyped, good = Installation(tmp_path / "hmoe"), home.backup.read_bytes()
    for command in [("backup", home.backup), ("export", "id", tmp_path / "it.json"), ("verify",)]:
        assert f"no Renown installation in {mistyped.folder}" in refusal(mistyped, *command)
    assert not mistyped.folder.exists()
    assert home.backup.read_bytes() == good


def test_a_database_without_tables_is_no_installation(home):
    home.database.write_bytes(b"")
    assert f"no Renown installation in {home.database}" in refusal(home, "backup", home.backup)


def test_an_installation_with_nobody_in_it_replaces_no_backup(home):
    change(home, "DELETE FROM accounts_user")
    assert "was left alone" in refusal(home, "backup", home.backup)


def test_a_database_of_a_newer_version_is_neither_served_nor_backed_up(home):
    change(home, "INSERT INTO django_migrations VALUES (999, 'weather', '0001_rain', '2030-01-01')")
    for command in [("serve", "--port", free_port()), ("backup", home.backup)]:
        assert "has the migration weather.0001_rain" in refusal(home, *command)


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"Not a database" + data[14:],
        lambda data: data[:4096] + bytes(4096) + data[8192:],
    ],
    ids=["cut in half", "its start overwritten", "a page blank"],
)
def test_a_damaged_database_says_what_to_do_and_that_works(home, harm):
    home.database.write_bytes(damaged := harm(home.database.read_bytes()))
    advice = refusal(home, "serve", "--port", free_port())
    assert f"renown restore {home.backup} --replace" in advice

    home.output("restore", home.backup, "--replace")
    assert home.output("token", "ann")
    [aside] = home.folder.glob("backups/damaged-*.sqlite3")
    assert aside.read_bytes() == damaged


def test_a_restore_that_fails_puts_the_damaged_database_back(home):
    home.database.write_bytes(damaged := home.database.read_bytes()[:50_000])
    data = home.backup.read_bytes()
    home.backup.write_bytes(data.replace(b"accounts.user.jsonl", b"accounts.lost.jsonl"))
    assert "nothing was changed" in refusal(home, "restore", home.backup, "--replace")
    assert home.database.read_bytes() == damaged
