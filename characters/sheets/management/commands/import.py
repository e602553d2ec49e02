import gc
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from typing import Any

from django.core.exceptions import PermissionDenied
from django.core.management import CommandError
from django.http import Http404

from campaign.accounts import selectors
from campaign.archive.reading import is_campaign_file
from campaign.core.selectors.table import viewer_for
from campaign.installation.management.progress import Ticker
from campaign.rules.limits import UPLOAD_BYTES
from campaign.rules.points import pretty
from campaign.rules.refusals import Refusals
from characters.sheets.services.importing import OpenedSheet
from characters.sheets.services.reports import Report

# `import` is a keyword, so no import statement can name that module.
CampaignFileCommand: Any = import_module("campaign.installation.management.commands.import").Command


class Command(CampaignFileCommand):  # type: ignore[misc]
    help = "Bring a spreadsheet into a campaign, or a campaign file in as a new campaign."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--campaign", metavar="ID", help="where a spreadsheet goes")
        parser.add_argument(
            "--answer",
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help="settle a question or correct a column, as in move-clock=yes or column-B=points",
        )

    def handle(self, *, campaign: str | None, answer: list[str], **options: Any) -> Any:
        if campaign is None:
            return super().handle(**options)
        file: Path = options["file"]
        with file.open("rb") as opened:
            data = opened.read(UPLOAD_BYTES + 1)
        if is_campaign_file(data):
            raise CommandError(f"{file} is a campaign file, so leave out --campaign.")
        if not all("=" in each for each in answer):
            raise CommandError("An --answer is KEY=VALUE, such as decimal-mark=point.")
        gc.freeze()  # as the server does, or every full collection goes through all of Django
        try:
            viewer = viewer_for(selectors.user(options["username"]), campaign)
            sheet = OpenedSheet(viewer, file.name, data, dict(e.rsplit("=", 1) for e in answer))
            tick = Ticker(self.stderr)
            if options["dry_run"]:
                report = sheet.preview()
            else:
                report = sheet.bring_in(lambda *_: tick(file.name, 1))
        except (Http404, PermissionDenied):
            raise CommandError(
                f"{options['username']} is no GM of a campaign {campaign}."
            ) from None
        except Refusals as refused:
            raise _stopped([each.detail for each in refused.reasons()]) from None
        if not report.ready:
            raise _stopped([*report.findings.problems, *report.findings.open_questions])
        return "\n".join(_told(report, options["dry_run"]))


def _stopped(reasons: list[Any]) -> CommandError:
    advice = "Nothing was imported. Mend any problem in the file, and give answers with --answer."
    return CommandError("\n".join([advice, *map(str, reasons)]))


def _told(report: Report, dry_run: bool) -> list[str]:
    lines = [f"Column {c.letter} “{c.heading}”: {c.role.label.lower()}" for c in report.columns]
    lines += map(str, report.findings.notes)
    lines += [f"Row {each.row} changes “{each.was}”" for each in report.entries if each.was]
    lines += [
        f"{change.character_name}: Rank {change.after.rank:,} and {pretty(change.after.points)} "
        f"with {change.community_name}"
        for change in report.changes
    ]
    lines += [*report.in_brief(), *map(str, report.findings.open_questions)]
    return [*lines, "This was a dry run, so nothing was stored."] if dry_run else lines
