"""What webhooks are told of an event: what a player with no character may read."""

from collections.abc import Collection
from typing import Any

from django.conf import settings

from campaign.core.journal import facts as journal
from campaign.core.stories.selectors import replacement
from campaign.core.stories.story import Story, Told, ToldChange, ToldLine
from campaign.core.stories.telling import as_news, stories
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.rules.points import plain, signed
from campaign.webhooks.rules.news import News, Topic

TOPIC_OF_KIND = {"close": Topic.ADVENTURE_CLOSED, "turn_in": Topic.ARTIFACT_TURNED_IN}


OLD_NEWS = ("import", "opening_balance")  # kinds that write down what happened long ago


def news_of(public: Viewer, events: Collection[str]) -> list[News]:
    """As a player with no character is told it. The first piece holds all that the others do."""
    seen = journal.events(public).filter(id__in=events).exclude(kind__in=OLD_NEWS)
    told = as_news(public, list(seen.order_by("number")))
    amendments = set(seen.exclude(replaces=None).values_list("id", flat=True))
    return [news for story in told for news in _news(public, story, story.id in amendments)]


def _news(public: Viewer, story: Story, amendment: bool) -> list[News]:
    rises = [change for change in story.today if change.rises]
    ranks, link = [each.news for each in rises], _link(story)
    data = _about(public, story) | {"ranks": [_rank(change) for change in rises]}
    news = []
    if story.kind in TOPIC_OF_KIND and not amendment:
        sections, more = _recap(public, story)
        topic, sections = TOPIC_OF_KIND[story.kind], sections | {"New ranks": ranks}
        news.append(News(topic, story.summary, sections, data | more, link, story.id))
    if rises:
        headline = ranks[0] if len(ranks) == 1 else f"{len(ranks):,} new ranks"
        sections = {"New ranks": ranks if len(ranks) > 1 else [], "Earned by": [story.summary]}
        news.append(News(Topic.RANK_REACHED, headline, sections, data, link, story.id))
    return news


def corrections_of(public: Viewer, voided: Collection[str]) -> list[News]:
    """One for each that a GM voided or amended. What went with its cause has none of its own."""
    seen = journal.events(public, minor=False).filter(id__in=voided).exclude(kind__in=OLD_NEWS)
    struck = list(seen.exclude(cause__in=voided).order_by("number"))
    return [_correction(public, story) for story in stories(public, struck)]


def _correction(public: Viewer, old: Story) -> News:
    new = replacement(public, old.id or "")
    sections = {"Why": [old.void_reason], "It was": _points(old), "It is now": []}
    if new:
        sections["It is now"] = [new.summary, *_points(new)]
    data = _about(public, old) | {
        "reason": old.void_reason,
        "lines": [_line(each) for each in old.lines],
        "replacement": new and _event(new) | {"lines": [_line(each) for each in new.lines]},
    }
    headline = f"{'Amended' if new else 'Voided'}: {old.summary}"
    return News(Topic.EVENT_CORRECTED, headline, sections, data, _link(new or old))


def _about(public: Viewer, story: Story) -> dict[str, Any]:
    campaign = public.campaign
    return {"campaign": {"id": campaign.id, "name": campaign.name}, "event": _event(story)}


def _event(story: Story) -> dict[str, Any]:
    return {"id": story.id, "kind": story.kind, "day": story.day, "summary": story.summary}


def _link(story: Story) -> str:
    return str(settings.RENOWN_URL and settings.RENOWN_URL + story.get_absolute_url())


def _points(story: Story) -> list[str]:
    return [
        f"{who}: {', '.join(f'{signed(a.points)} with {a.community_name}' for a in earned)}"
        for who, awards in story.by_character()
        if (earned := [award for award in awards if award.points])
    ]


def _recap(public: Viewer, story: Story) -> tuple[dict[str, list[str]], dict[str, Any]]:
    deeds = journal.events(public).filter(close=story.id).order_by(*journal.EVENT_ORDER)
    told = [tell(public, summary) for summary in deeds.values_list("summary", flat=True)]
    adventure = story.adventure and {"id": story.adventure.id, "name": story.adventure.name}
    data = {"adventure": adventure, "deeds": told, "lines": [_line(each) for each in story.lines]}
    return {"Deeds": told, "Status Points": _points(story)}, data


def _whose(told: Told) -> dict[str, Any]:
    return {
        "character": {"id": told.character, "name": told.character_name},
        "community": {"id": told.community, "name": told.community_name},
    }


def _rank(change: ToldChange) -> dict[str, Any]:
    return _whose(change) | {"before": change.before.rank, "after": change.after.rank}


def _line(line: ToldLine) -> dict[str, Any]:
    return _whose(line) | {"points": plain(line.points)}
