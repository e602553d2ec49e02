"""An import, all or nothing. Its preview is its plan, which takes no lock and writes nothing."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace

from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.rules.limits import NAME_LENGTH
from campaign.rules.refusals import Refusal, Refusals
from characters.sheets import facts
from characters.sheets.events import Import
from characters.sheets.files.uploads import open_upload
from characters.sheets.rules.cells import tidy
from characters.sheets.rules.findings import Findings
from characters.sheets.rules.reading import read_sheet
from characters.sheets.services.cast import Cast
from characters.sheets.services.logs import plan_log
from characters.sheets.services.plans import Plan
from characters.sheets.services.reports import Report
from characters.sheets.services.rosters import plan_roster
from characters.sheets.services.storing import Progress, carry_out

MOST_REASONS = 1_000


class OpenedSheet:
    """A file whose cells have been read, which is slow enough to do before taking the lock."""

    def __init__(self, viewer: Viewer, name: str, data: bytes, answers: Mapping[str, str]) -> None:
        viewer.must_be_gm()
        self.viewer, self.findings = viewer, Findings(answers)
        self.command = Import(name=tidy(name)[:NAME_LENGTH] or "a file")
        self.tabs = open_upload(data, self.findings)
        self.digest = hashlib.sha256(data).hexdigest()

    def preview(self) -> Report:
        """What importing would do, with any problems and open questions."""
        return self._plan()[0]

    def bring_in(self, progress: Progress = lambda *_: None, version: str | None = None) -> Report:
        """Refused while a problem or question is open, or if the preview's `version` is stale."""
        with locked(self.viewer):
            report, plan = self._plan()
            if plan is None or not self.findings.settled:
                raise Refusals(_reasons(self.findings)[:MOST_REASONS])
            if version is not None and version != report.version:
                raise Refusal("stale", "The campaign has changed since the preview.")
            report.event = carry_out(plan, self.command, self.digest, progress)
        return report

    def _plan(self) -> tuple[Report, Plan | None]:
        viewer, findings = self.viewer, self.findings
        known = facts.known(viewer)
        reading = read_sheet(self.tabs, known, findings)
        self.command = replace(self.command, tab=tidy(reading.tab)[:NAME_LENGTH], rows=reading.rows)
        report, plan = Report(findings, reading.columns), None
        cast = Cast(viewer, reading, findings) if findings.settled else None
        if cast and not findings.problems:
            if reading.log:
                resent = facts.just_imported(viewer, self.command.name, self.digest)
                plan = plan_log(cast, reading, known, resent=resent)
            else:
                plan = plan_roster(cast, reading)
            plan.check()
            report.tell(plan, known)
        findings.problems[:] = sorted(
            dict.fromkeys(findings.problems), key=lambda each: each.row or 0
        )
        findings.notes[:] = dict.fromkeys(findings.notes)
        return report, plan


def _reasons(findings: Findings) -> list[Refusal]:
    return [Refusal("sheet_problem", str(problem)) for problem in findings.problems] + [
        Refusal("unanswered", str(question)) for question in findings.open_questions
    ]
