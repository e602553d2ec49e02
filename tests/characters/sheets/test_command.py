from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaign.installation.management.base import DatabaseCommand
from campaign.models import Campaign
from tests.characters.sheets.samples import LOG, LONG, as_csv, as_xlsx


@pytest.fixture
def run(table, tmp_path, monkeypatch):
    monkeypatch.setattr(DatabaseCommand, "bring_up_to_date", lambda _: None)

    def run_import(data, *options, by="gm", into=("--campaign", table.id)):
        (file := tmp_path / "sheet").write_bytes(data)
        call_command("import", str(file), "--as", by, *into, *options, stdout=(out := StringIO()))
        return out.getvalue()

    return run_import


def test_a_dry_run_tells_the_standings_and_stores_nothing(table, run):
    assert "Krell: Rank 1 and 2,950 with Haven" in run(as_xlsx(LONG), "--dry-run")
    assert table.list("characters/") == []


def test_a_question_says_how_to_answer_it(table, run):
    run(as_csv(LONG))
    with pytest.raises(CommandError, match="Answer move-clock=yes"):
        run(as_csv(LOG))
    assert "Krell: Rank 2 and 25 with Haven" in run(as_csv(LOG), "--answer", "move-clock=yes")
    assert table.get("")["day"] == 12


@pytest.mark.parametrize("options", [(), ("--dry-run",)])
def test_problems_are_listed_by_row_and_column(run, options):
    with pytest.raises(CommandError, match=r"Row 2, column B: .*\nRow 3, column B: "):
        run(b"Name,CHA\nKrell,low\nPike,high", *options)


def test_a_player_cannot_import(run):
    with pytest.raises(CommandError, match="ann is no GM"):
        run(as_csv(LONG), by="ann")


def test_a_campaign_file_still_comes_in_as_a_new_campaign(table, run, tmp_path):
    call_command("export", table.id, str(file := tmp_path / "out.json"), stdout=StringIO())
    with pytest.raises(CommandError, match="leave out --campaign"):
        run(file.read_bytes())
    run(file.read_bytes(), into=())
    assert Campaign.objects.count() == 2
