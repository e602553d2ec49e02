"""Where a player or a GM lands."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.core.inputs import parse
from campaign.core.inputs.posted import from_form
from campaign.core.pages.base import CampaignPage
from campaign.core.selectors.adventures import adventures
from campaign.requests import selectors as requests
from campaign.rules.refusals import Refusal
from campaign.webhooks import selectors as webhooks
from characters.claims import selectors as claims
from characters.home import services
from characters.home.inputs import Seen
from characters.home.selectors import news, ranks
from characters.nights.selectors import last_story
from characters.robots import selectors as robots
from characters.selectors import party

STANDINGS = 3
IN_A_LIST = 6


class HomePage(CampaignPage):
    section = "home"
    live = True

    def get(self, request: HttpRequest) -> HttpResponse:
        viewer = self.viewer
        shared = {"title": viewer.campaign.name, "claims": claims.waiting(viewer)}
        if viewer.is_gm:
            return self.render(shared | self.for_a_gm(), "home/gm.html")
        return self.render(shared | self.for_a_player(), "home/player.html")

    def for_a_player(self) -> dict[str, Any]:
        viewer, chosen = self.viewer, self.request.GET.get("character")
        own = news.own_characters(viewer)
        character = min(own, key=lambda each: each.id != chosen, default=None)
        rows = ranks.nearest_first(viewer, character) if character else []
        climbing = character and character.active
        choosing = not any(each.active for each in own)
        return {
            "own": own,
            "character": character,
            "standing": rows[0] if rows else None,
            "next_ranks": [ranks.next_rank(viewer, row) for row in rows[:STANDINGS] if climbing],
            "more_standings": len(rows[STANDINGS:]),
            "choosing": choosing,
            "free": claims.free_characters(viewer) if choosing else [],
            "news": news.news(viewer, still_open=self.refreshing),
            "claimed": {each.character for each in claims.waiting(viewer)},
            "night": last_story(viewer),
            # A GM who looks as this player uses up none of their news.
            "seen": self.cursor if viewer is self.oneself else "",
        }

    def for_a_gm(self) -> dict[str, Any]:
        viewer = self.viewer
        unclosed = [each for each in adventures(viewer).values() if not each.closed]
        return {
            "anyone": bool(party.names(viewer)),
            "asked": requests.waiting(viewer),
            "designs": robots.awaiting_acceptance(viewer),
            "failing": webhooks.failing(viewer),
            "under_way": [each for each in unclosed if each.under_way],
            "planned": [each for each in unclosed if each.planned],
            "close": ranks.close_to_a_rank(viewer, IN_A_LIST),
        }

    def post(self, request: HttpRequest) -> HttpResponse:
        """The page says that it was seen, so that fetching it takes no lock."""
        seen = parse(Seen, from_form(Seen, request.POST))
        with suppress(Refusal):  # what they have not been shown stays new
            services.note_visit(self.viewer, seen.cursor, read=seen.read)
        return redirect(request.get_full_path()) if seen.read else HttpResponse(status=204)
