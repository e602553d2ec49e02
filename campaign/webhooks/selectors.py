"""A campaign's webhooks, which are the GM's alone, and what they are told of an event."""

from collections.abc import Collection
from typing import Any

from django.conf import settings

from campaign.core.journal import facts as journal
from campaign.core.selectors.paging import Page, Paging
from campaign.core.stories.story import Story, Told, ToldChange, ToldLine
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.rules.points import plain, signed
from campaign.webhooks.models import Delivery, Webhook
from campaign.webhooks.rules.news import News, Topic

TOPIC_OF_KIND = {"close": Topic.ADVENTURE_CLOSED, "turn_in": Topic.ARTIFACT_TURNED_IN}
OLD_NEWS = ("import", "opening_balance")  # kinds that write down what happened long ago


def webhooks(viewer: Viewer) -> dict[str, Webhook]:
    viewer.must_be_gm()
    return {each.id: each for each in Webhook.objects.filter(campaign=viewer.campaign)}


def deliveries(webhook: Webhook, paging: Paging) -> Page[Delivery]:
    return paging.newest_first(webhook.deliveries.all(), ("created_at", "id"))


def news_of(public: Viewer, events: Collection[str]) -> list[News]:
    """As a player with no character is told it. The first piece holds all that the others do."""
    seen = journal.events(public).filter(id__in=events).exclude(kind__in=OLD_NEWS)
    told = stories(public, list(seen.order_by("number")))
    amendments = set(seen.exclude(replaces=None).values_list("id", flat=True))
    return [news for story in told for news in _news(public, story, story.id in amendments)]


def _news(public: Viewer, story: Story, amendment: bool) -> list[News]:
    campaign = public.campaign
    rises = [change for change in story.changes if change.rises]
    ranks = [each.news for each in rises]
    link = settings.RENOWN_URL and settings.RENOWN_URL + story.get_absolute_url()
    data = {
        "campaign": {"id": campaign.id, "name": campaign.name},
        "event": {"id": story.id, "kind": story.kind, "day": story.day, "summary": story.summary},
        "ranks": [_rank(change) for change in rises],
    }
    news = []
    if story.kind in TOPIC_OF_KIND and not amendment:
        sections, more = _recap(public, story)
        topic, sections = TOPIC_OF_KIND[story.kind], sections | {"New ranks": ranks}
        news.append(News(topic, story.summary, sections, data | more, link))
    if rises:
        headline = ranks[0] if len(ranks) == 1 else f"{len(ranks):,} new ranks"
        sections = {"New ranks": ranks if len(ranks) > 1 else [], "Earned by": [story.summary]}
        news.append(News(Topic.RANK_REACHED, headline, sections, data, link))
    return news


def _recap(public: Viewer, story: Story) -> tuple[dict[str, list[str]], dict[str, Any]]:
    deeds = journal.events(public).filter(close=story.id).order_by(*journal.EVENT_ORDER)
    told = [tell(public, summary) for summary in deeds.values_list("summary", flat=True)]
    points = [
        f"{who}: {', '.join(f'{signed(a.points)} with {a.community_name}' for a in earned)}"
        for who, awards in story.by_character()
        if (earned := [award for award in awards if award.points])
    ]
    adventure = story.adventure and {"id": story.adventure.id, "name": story.adventure.name}
    data = {"adventure": adventure, "deeds": told, "lines": [_line(each) for each in story.lines]}
    return {"Deeds": told, "Status Points": points}, data


def _whose(told: Told) -> dict[str, Any]:
    return {
        "character": {"id": told.character, "name": told.character_name},
        "community": {"id": told.community, "name": told.community_name},
    }


def _rank(change: ToldChange) -> dict[str, Any]:
    return _whose(change) | {"before": change.before.rank, "after": change.after.rank}


def _line(line: ToldLine) -> dict[str, Any]:
    return _whose(line) | {"points": plain(line.points)}
