"""Setting webhooks up, and trying them. Nothing here waits for a receiver."""

from django.utils import timezone

from campaign.core.inputs.shapes import values_of
from campaign.core.locking import locked
from campaign.core.selectors import one
from campaign.core.viewer import Viewer
from campaign.rules.limits import NAME_LENGTH
from campaign.rules.refusals import Refusal
from campaign.webhooks import queue, selectors
from campaign.webhooks.inputs import WebhookFields
from campaign.webhooks.models import Delivery, Webhook
from campaign.webhooks.rules.discord import is_discord
from campaign.webhooks.rules.news import Format, News

MOST_WEBHOOKS = 10
TEST = "webhook.test"


def save_webhook(viewer: Viewer, typed: WebhookFields, old: Webhook | None = None) -> Webhook:
    viewer.must_be_gm()
    with locked(viewer):
        if old is None and len(selectors.webhooks(viewer)) >= MOST_WEBHOOKS:
            raise Refusal("too_many_webhooks", f"A campaign has at most {MOST_WEBHOOKS} webhooks.")
        host = Webhook(url=typed.url).host
        fields = values_of(typed) | {
            "name": typed.name or host[:NAME_LENGTH],
            "topics": list(typed.topics),
            "format": typed.format or (Format.DISCORD if is_discord(host) else Format.JSON).value,
        }
        if old is None:
            return Webhook.objects.create(campaign=viewer.campaign, **fields)
        if typed.active:
            fields["stopped_by"] = ""
        if typed.url != old.url:
            fields["free_at"] = timezone.now()  # a pause was the old receiver's wish
        Webhook.objects.filter(id=old.id).update(**fields)
        if not typed.active:
            queue.abandon(old.deliveries.all(), queue.SWITCHED_OFF)
        elif fields["format"] != old.format:
            queue.abandon(old.deliveries.all(), "The webhook's format was changed.")
        elif old.stopped_by:
            queue.resume(old)
        elif typed.url != old.url:
            queue.hurry(old)
        old.refresh_from_db()
        return old


def try_now(viewer: Viewer, key: str) -> None:
    """Switch it on, if need be, and send what is waiting."""
    with locked(viewer):
        webhook = one(selectors.webhooks(viewer), key)
        Webhook.objects.filter(id=key).update(active=True, stopped_by="")
        if webhook.stopped_by:
            queue.resume(webhook)
        queue.hurry(webhook)


def delete_webhook(viewer: Viewer, webhook: Webhook) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        # The webhook's row before its deliveries, in the order that a worker takes them.
        Webhook.objects.filter(id=webhook.id).update(active=False)
        webhook.delete()


def send_test(viewer: Viewer, webhook: Webhook) -> Delivery:
    """A test takes the place of one that is still waiting, so that they cannot pile up."""
    viewer.must_be_gm()
    if not webhook.active:
        raise Refusal("switched_off", "This webhook is switched off. Switch it on to test it.")
    campaign = viewer.campaign
    data = {"campaign": {"id": campaign.id, "name": campaign.name}}
    with locked(viewer):
        webhook.deliveries.filter(topic=TEST, due_at__isnull=False).delete()
        news = News(TEST, f"News of {campaign.name} will arrive here.", data=data)
        return queue.enqueue(news, webhook)
