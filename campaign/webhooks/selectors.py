"""A campaign's webhooks, which are the GM's alone."""

from campaign.core.selectors.paging import Page, Paging
from campaign.core.viewer import Viewer
from campaign.webhooks.models import Delivery, Webhook


def webhooks(viewer: Viewer) -> dict[str, Webhook]:
    viewer.must_be_gm()
    return {each.id: each for each in Webhook.objects.filter(campaign=viewer.campaign)}


def deliveries(webhook: Webhook, paging: Paging) -> Page[Delivery]:
    return paging.newest_first(webhook.deliveries.all(), ("created_at", "id"))


def failing(viewer: Viewer) -> list[Webhook]:
    return (
        [each for each in webhooks(viewer).values() if each.failing] if viewer.sees_secrets else []
    )
