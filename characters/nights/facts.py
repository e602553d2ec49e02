"""Who is at the table, hidden characters too."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from campaign.core.viewer import Viewer, per_campaign
from characters.nights.models import Night

ONE_EVENING = timedelta(hours=14)
SMALL_HOURS = timedelta(hours=5)


@per_campaign
def tonights(viewer: Viewer) -> dict[str, Night]:
    """The night that is being played, by adventure, where the reader is. It may pass midnight."""
    now = timezone.now()
    today, day = timezone.localdate(), timedelta(days=1)
    running = Q(date__range=(today - day, today + day), ticked_at__gt=now - ONE_EVENING)
    dated = Q(date__in=(today, timezone.localdate(now - SMALL_HOURS)))
    nights = Night.objects.filter(dated | running, campaign=viewer.campaign)
    return {each.adventure_id: each for each in nights.order_by("ticked_at").defer("story")}


@per_campaign
def last_night(viewer: Viewer) -> Night | None:
    nights = Night.objects.filter(campaign=viewer.campaign, adventure__planned=False)
    return nights.filter(date__lte=timezone.localdate()).defer("story").last()
