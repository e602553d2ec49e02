import errno
import re
import signal
from datetime import date, timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaign.archive import backup_file
from campaign.archive.daily import daily_backups, days_to_keep, keep_daily_backup
from campaign.installation.management import housekeeping
from campaign.models import Campaign
from tests.campaign.archive.copies import contents
from tests.support.servers import Installation, wait_until

MONDAY = date(2026, 3, 2)


def day(number):
    return MONDAY + timedelta(days=number)


def held():
    return sorted((each - MONDAY).days for each in daily_backups())


def play(number):
    Campaign.objects.update(name=f"Played on day {number}")
    keep_daily_backup(day(number))


@pytest.fixture(autouse=True)
def folder(tmp_path, settings):
    settings.DATA_DIR = tmp_path
    return tmp_path / "backups"


@pytest.mark.parametrize(
    ("played", "kept"),
    [
        (range(3), [0, 1, 2]),
        (range(60), [27, 34, 41, 48, *range(53, 60)]),  # four Sundays, and the last seven days
        (range(0, 600, 30), range(270, 600, 30)),  # a monthly game keeps eleven nights
    ],
)
def test_the_last_seven_stay_and_one_for_each_of_four_weeks_before(played, kept):
    days = set()
    for number in played:
        days = days_to_keep({*days, day(number)})
    assert days == set(map(day, kept))


def test_only_a_day_on_which_something_changed_has_one_and_it_is_the_latest(small):
    play(0)
    Session.objects.create(session_key="k", session_data="", expire_date=timezone.now())
    keep_daily_backup(day(1))
    play(2)
    Campaign.objects.update(name="Later that night")
    keep_daily_backup(day(2))
    assert held() == [0, 2]
    assert "Later that night" in contents(daily_backups()[day(2)])["campaign.campaign.jsonl"]


def test_it_deletes_only_its_own_and_none_from_a_day_to_come(small, folder):
    play(999)
    (folder / "daily-notes.zip").write_text("Mine")
    for number in range(9):
        play(number)
    assert held() == [*range(2, 9), 999]
    assert (folder / "daily-notes.zip").exists()


def test_a_last_backup_that_has_been_damaged_does_not_count(small):
    play(0)
    daily_backups()[MONDAY].write_bytes(b"PK")
    keep_daily_backup(day(1))
    assert held() == [0, 1]


def test_an_installation_with_nobody_in_it_pushes_no_backup_out(db):
    keep_daily_backup(MONDAY)
    assert held() == []


@pytest.mark.django_db(transaction=True)
def test_a_failure_is_logged_and_leaves_the_older_ones(small, settings, monkeypatch, caplog):
    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    for number in range(7):
        play(number)
    Campaign.objects.update(name="Played since")
    monkeypatch.setattr(backup_file.BackupFile, "write_table", full_disk)
    settings.RENOWN_AUTO_BACKUP = False
    housekeeping.back_up()
    assert not caplog.text
    settings.RENOWN_AUTO_BACKUP = True
    housekeeping.back_up()
    assert "No space left" in caplog.text
    assert held() == list(range(7))


def test_the_night_of_a_server_that_was_stopped_restores_into_an_empty_folder(tmp_path, folder):
    home, elsewhere = Installation(tmp_path), Installation(tmp_path / "elsewhere")
    with home.serve("--demo") as server:
        token = home.output("token", "demo-gm")

        def api(method, path, body=None):
            return server.request(method, f"/api/v1/campaigns/{path}", body, token=token).json()

        wait_until(daily_backups)  # it looks when it starts
        [campaign] = [each["id"] for each in api("GET", "")["results"]]
        adventure = api("POST", f"{campaign}/adventures/", {"name": "The Last Night"})["id"]
        close = api("POST", f"{campaign}/adventures/{adventure}/close/", {})["id"]
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0

    elsewhere.output("restore", max(daily_backups().values()))
    elsewhere.output("backup", copy := tmp_path / "copy.zip")
    assert re.search(rf'^\["{close}".*"close"', contents(copy)["campaign.event.jsonl"], re.M)
