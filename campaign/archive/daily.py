"""The backups that a server keeps by itself: one for each day on which something changed."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from zipfile import ZipFile

from filelock import FileLock

from campaign.archive.backup_file import DAMAGE
from campaign.archive.backups import back_up, in_use
from campaign.archive.files import backups_folder

DAYS = 7
WEEKS = 4

# These change when sessions expire and strangers try passwords, which should push no day out.
_INCIDENTAL = ("sessions.", "axes.")


def keep_daily_backup(today: date) -> None:
    """Older ones go only when a new one has been written and read back."""
    if not in_use():
        return
    folder = backups_folder()
    with FileLock(folder / ".daily.lock"):
        for partial in folder.glob("*.daily-next*"):  # of a server that was killed
            partial.unlink()
        back_up(fresh := folder / ".daily-next")
        # One from a day to come, made while the clock was wrong, is neither the last nor deleted.
        held = {day: path for day, path in daily_backups().items() if day <= today}
        if held and _same(held[max(held)], fresh):
            fresh.unlink()
            return
        held[today] = fresh.replace(folder / f"daily-{today}.zip")
        for day in held.keys() - days_to_keep(held):
            held[day].unlink()


def daily_backups() -> dict[date, Path]:
    found = {}
    for path in backups_folder().glob("daily-????-??-??.zip"):
        with suppress(ValueError):
            found[date.fromisoformat(path.stem.removeprefix("daily-"))] = path
    return found


def days_to_keep(days: Iterable[date]) -> set[date]:
    """Only days and weeks that have a backup count, so a long pause in play loses none."""
    days = sorted(days)
    last = days[-DAYS:]
    ends_of_weeks = {_week(day): day for day in days if _week(day) < _week(last[0])}
    return {*last, *list(ends_of_weeks.values())[-WEEKS:]}


def _week(day: date) -> tuple[int, int]:
    return day.isocalendar()[:2]


def _same(earlier: Path, fresh: Path) -> bool:
    try:
        with ZipFile(earlier) as one, ZipFile(fresh) as other:
            return _checksums(one) == _checksums(other) and one.testzip() is None
    except DAMAGE:
        return False


def _checksums(backup: ZipFile) -> set[tuple[str, int, int]]:
    return {
        (entry.filename, entry.file_size, entry.CRC)
        for entry in backup.infolist()
        if not entry.filename.startswith(_INCIDENTAL)
    }
