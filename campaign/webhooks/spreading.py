"""Queueing what the change log has for each webhook. Nothing here waits for a receiver."""

from campaign.core.changes.pending import Happened
from campaign.core.prepared import rows_of
from campaign.core.viewer import Viewer
from campaign.models import EventState, LogEntry
from campaign.webhooks import queue
from campaign.webhooks.models import Delivery, Webhook
from campaign.webhooks.rules.news import Format
from campaign.webhooks.telling import corrections_of, news_of


def spread_news(viewer: Viewer, entries: list[LogEntry], **_: object) -> None:
    """From what the log tells everyone, and in its transaction: just what was stored is told."""
    public = [entry for entry in entries if entry.audience == LogEntry.EVERYONE]
    announced, voided = (
        _events(public, action) for action in (Happened.ANNOUNCED, Happened.VOIDED)
    )
    if _events(entries, Happened.VOIDED):
        untrue = Delivery.objects.filter(campaign=viewer.campaign, event__state=EventState.VOID)
        queue.abandon(untrue, queue.VOIDED)
    webhooks = rows_of(Webhook, viewer) if announced or voided else []
    if not (listening := [each for each in webhooks if each.active]):
        return
    nobody = viewer.as_seat(None)
    corrections, news = corrections_of(nobody, voided), news_of(nobody, announced)
    for webhook in listening:
        wanted = [each for each in news if each.topic in webhook.topics]
        if webhook.format == Format.DISCORD:
            del wanted[1:]  # people would read the new ranks twice; a program asks for each type
        for each in [*corrections, *wanted]:
            if each.topic in webhook.topics:
                queue.enqueue(each, webhook)


def _events(entries: list[LogEntry], action: Happened) -> list[str]:
    return [key for entry in entries for _, key, done in entry.changed if done == action]
