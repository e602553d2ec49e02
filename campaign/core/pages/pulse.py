"""What every open page keeps asking: is there news, and may it still show what it does?"""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.core.changes.reading import latest_for_pulse
from campaign.core.pages.base import lens_of
from campaign.models import Role

NEWS = "news"  # a live page refreshes itself
OUTDATED = "outdated"  # any page clears itself, and loads again


@require_safe
def pulse(request: HttpRequest, key: str, cursor: str) -> HttpResponse:
    seat = latest_for_pulse(key)
    if seat is None:
        return answer(OUTDATED)
    campaign, role, latest = seat
    if role == Role.GM and lens_of(request, campaign) != request.GET.get("lens", ""):
        return answer(OUTDATED)
    return answer(NEWS if latest != cursor else "")


def answer(trigger: str) -> HttpResponse:
    headers = {"Cache-Control": "no-store"} | ({"HX-Trigger": trigger} if trigger else {})
    return HttpResponse(status=204, headers=headers)
