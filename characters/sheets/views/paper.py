"""What leaves the screen: spreadsheets, and pages cut to fit one sheet of A4 or Letter."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaign.core.pages.base import CampaignPage
from campaign.core.selectors import one
from campaign.core.selectors.adventures import adventures
from campaign.core.selectors.paging import Paging
from characters.inputs import StandingFilter
from characters.selectors import party, standings
from characters.selectors.ledger import ledger_page
from characters.sheets.downloads import download
from characters.sheets.selectors.recaps import recap_of

MOST_STANDINGS = 8
SHEET_ROWS = 15


class SpreadsheetPage(CampaignPage):
    def get(self, request: HttpRequest) -> HttpResponse:
        asked, _ = self.filters(StandingFilter)
        return download(self.viewer, self.kwargs["table"], self.kwargs["ending"], asked)


class CharacterSheetPage(CampaignPage):
    template_name = "sheets/character.html"
    section = "party"

    def context(self) -> dict[str, Any]:
        viewer = party.as_its_player(self.viewer, self.kwargs["id"])
        character = party.profile(viewer, self.kwargs["id"])
        rows = standings.standings_of(viewer, character)
        shown = rows[:MOST_STANDINGS]
        return {
            "title": character.name,
            "character": character,
            "rows": [
                (
                    row,
                    character.sees_private
                    and standings.effects(viewer, character, row.community.id),
                )
                for row in shown
            ],
            "left_out": len(rows) - len(shown),
            "effects": character.sees_private and standings.effects(viewer, character),
            "ledger": ledger_page(viewer, character, Paging(size=SHEET_ROWS - len(shown))),
        }


class RecapPage(CampaignPage):
    template_name = "sheets/recap.html"
    section = "adventures"

    def context(self) -> dict[str, Any]:
        adventure = one(adventures(self.viewer), self.kwargs["id"])
        recap = recap_of(self.viewer, adventure.id)
        return {"title": recap.title, "adventure": adventure, "recap": recap}
