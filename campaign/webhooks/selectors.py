"""A campaign's webhooks, which are the GM's alone."""

from django.db.models import OuterRef, Subquery

from campaign.core.selectors.paging import Page, Paging
from campaign.core.viewer import Viewer
from campaign.webhooks.models import Delivery, Webhook


def webhooks(viewer: Viewer) -> dict[str, Webhook]:
    viewer.must_be_gm()
    tried = Delivery.objects.filter(webhook=OuterRef("pk")).exclude(attempted_at=None)
    last = Subquery(tried.order_by("-attempted_at").values("state")[:1])
    rows = Webhook.objects.filter(campaign=viewer.campaign).annotate(last_state=last)
    return {each.id: each for each in rows}


def deliveries(webhook: Webhook, paging: Paging) -> Page[Delivery]:
    return paging.newest_first(webhook.deliveries.all(), ("created_at", "id"))
