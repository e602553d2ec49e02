"""The route that Discord calls. It answers at once, since Discord waits three seconds at most."""

import json
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from campaign.core.viewer import Viewer
from campaign.rules.phrases import listed
from campaign.rules.refusals import Refusal
from characters.discord import rules, selectors, services
from characters.discord.rules import Asking, Interaction

UNTIED = "This channel is not tied to a campaign. Its GM can get a code for /tie in Renown."
MOST_NAMED = 5


@csrf_exempt
@require_POST
def interactions(request: HttpRequest) -> HttpResponse:
    signed = [request.headers.get(f"X-Signature-{name}", "") for name in ("Ed25519", "Timestamp")]
    key = settings.RENOWN_DISCORD_PUBLIC_KEY
    if not rules.is_from_discord(key, signed[0], signed[1], request.body, timezone.now()):
        return HttpResponse("invalid request signature", "text/plain", status=401)
    try:
        return JsonResponse(_answer(Interaction.of(json.loads(request.body))))
    except Refusal as refusal:
        return JsonResponse(rules.to_the_asker(refusal.detail))


def _answer(asked: Interaction) -> dict[str, Any]:
    if asked.asking == Asking.PING:
        return rules.pong()
    viewer = selectors.onlooker(asked.channel)
    if asked.asking == Asking.AUTOCOMPLETE:
        names = selectors.nameable(viewer, asked.command) if viewer else {}
        return rules.choices(selectors.matching(names, asked.typed))
    match asked.command, viewer:
        case "tie", _:
            campaign = services.tie(asked.typed, asked.channel, asked.channel_name)
            return rules.to_the_asker(f"This channel is tied to {campaign}. Try /party.")
        case "party", Viewer():
            return rules.to_the_channel(selectors.ranks_of_the_party(viewer))
        case "rank", Viewer():
            return rules.to_the_channel(selectors.ranks_of(viewer, _named(viewer, asked)))
        case "recap", Viewer():
            return rules.to_the_channel(selectors.recap(viewer, _named(viewer, asked)))
    return rules.to_the_asker("Renown has no such command." if viewer else UNTIED)


def _named(viewer: Viewer, asked: Interaction) -> str:
    found = selectors.matching(selectors.nameable(viewer, asked.command), asked.typed)
    if not found:
        noun = "character" if asked.command == "rank" else "closed adventure"
        raise Refusal("not_found", f"{viewer.campaign} has no such {noun}.")
    if asked.typed and len(found) > 1:
        raise Refusal("ambiguous", f"Which one: {listed([*found.values()][:MOST_NAMED], 'or')}?")
    return next(iter(found))
