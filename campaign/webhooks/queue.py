"""Deliveries wait in the database, so that they commit with their event and survive a restart.

A webhook gets one message at a time, oldest first. Any number of workers may share the queue.
"""

import random
from datetime import datetime, timedelta

import standardwebhooks
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign.models import EventState
from campaign.webhooks import transport
from campaign.webhooks.models import Delivery, DeliveryState, Webhook
from campaign.webhooks.rules.discord import discord_message, posting_url, user_agent
from campaign.webhooks.rules.news import Format, News, standard_message
from campaign.webhooks.rules.retries import Answer, Next, judge

# Longer than any attempt. If a worker dies in one, another sends it again after this.
LEASE = timedelta(minutes=3)
LOG_LENGTH = 100
SWITCHED_OFF = "The webhook was switched off."
STOPPED = "It will be sent when the webhook is switched back on."
VOIDED = "Not sent, because its event was voided."


def enqueue(news: News, webhook: Webhook) -> Delivery:
    discord = webhook.format == Format.DISCORD
    return webhook.deliveries.create(
        campaign_id=webhook.campaign_id,
        event_id=news.event,
        topic=news.topic,
        headline=news.headline,
        body=discord_message(news) if discord else standard_message(news, timezone.now()),
    )


def claim() -> Delivery | None:
    """The next delivery that is due. Its webhook is the caller's until `settle` frees it."""
    now = timezone.now()
    due = Delivery.objects.filter(due_at__lte=now, campaign__deleted_at=None).order_by("created_at")
    while chosen := due.filter(webhook__free_at__lte=now).values_list("webhook", flat=True).first():
        webhook = Webhook.objects.filter(id=chosen)
        if webhook.filter(free_at__lte=now).update(free_at=now + LEASE):
            # Read only now: another worker may have sent the one that was seen above.
            if delivery := due.filter(webhook=chosen).select_related("webhook").first():
                return delivery
            webhook.update(free_at=now)
    return None


def send(delivery: Delivery) -> Answer:
    webhook, url = delivery.webhook, delivery.webhook.url
    headers = {"Content-Type": "application/json", "User-Agent": "Renown"}
    if webhook.format == Format.DISCORD:
        url, headers["User-Agent"] = posting_url(url), user_agent(settings.RENOWN_URL)
    else:
        headers |= _signature(delivery, timezone.now())
    return transport.post(url, delivery.body.encode(), headers)


def _signature(delivery: Delivery, at: datetime) -> dict[str, str]:
    message_id = f"msg_{delivery.id}"
    signer = standardwebhooks.Webhook(delivery.webhook.secret)
    return {
        "webhook-id": message_id,
        "webhook-timestamp": str(int(at.timestamp())),
        "webhook-signature": signer.sign(message_id, at, delivery.body),
    }


@transaction.atomic
def settle(delivery: Delivery, answer: Answer) -> None:
    """Log an attempt and free its webhook. The GM may have changed or deleted either meanwhile."""
    now, attempts = timezone.now(), delivery.attempts + 1
    format = Format(delivery.webhook.format)
    verdict = judge(answer, format, attempts=attempts, now=now, luck=random.random())
    webhook = Webhook.objects.filter(id=delivery.webhook_id)
    webhook.update(free_at=now + verdict.wait if verdict.next is Next.SLOW_DOWN else now)

    log = Delivery.objects.filter(webhook=delivery.webhook_id)
    this = log.filter(id=delivery.id)
    this.update(attempts=attempts, attempted_at=now, answer=str(answer))
    if verdict.next in (Next.RETRY, Next.SLOW_DOWN):
        this.filter(state=DeliveryState.WAITING).update(due_at=now + verdict.wait)
    else:
        done = verdict.next is Next.DONE
        this.update(state=DeliveryState.DELIVERED if done else DeliveryState.FAILED, due_at=None)
    if verdict.next is Next.SWITCH_OFF and webhook.filter(url=delivery.webhook.url).update(
        active=False, stopped_by=str(answer)
    ):
        abandon(log, STOPPED)
    log.filter(
        id__in=list(log.filter(due_at=None).values_list("id", flat=True)[LOG_LENGTH:])
    ).delete()


def abandon(deliveries: QuerySet[Delivery], why: str) -> None:
    deliveries.filter(state=DeliveryState.WAITING).update(
        state=DeliveryState.FAILED, due_at=None, answer=why
    )


def hurry(webhook: Webhook) -> None:
    """What waits for its next try is due now."""
    webhook.deliveries.filter(state=DeliveryState.WAITING).update(due_at=timezone.now())


def resume(stopped: Webhook) -> None:
    """Queue again what its receiver's refusal kept from being sent."""
    failed = stopped.deliveries.filter(state=DeliveryState.FAILED)
    missed = failed.filter(answer__in=(STOPPED, stopped.stopped_by))
    missed.exclude(event__state=EventState.VOID).update(
        state=DeliveryState.WAITING, attempts=0, answer="", due_at=timezone.now()
    )
