"""The events whose story, as one viewer is told it, has some words."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from django.db.models import Q, QuerySet

from campaign.core.journal.facts import EVENT_ORDER
from campaign.core.journal.planning import POSTS_DRAFTS
from campaign.core.stories.story import Story
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer
from campaign.core.wording import name
from campaign.models import Event
from campaign.rules.searching import GAP, Query


def texts_of(story: Story) -> list[str]:
    """What a search looks in, but for its summary. A close's lines are found with its deeds."""
    steps = (step for line in story.lines for step in line.steps if story.kind not in POSTS_DRAFTS)
    return [*story.details, story.void_reason, story.gm_note, *dict.fromkeys(steps)]


def stories_with(viewer: Viewer, events: QuerySet[Event], query: Query, most: int) -> list[Story]:
    """The newest. A gist only narrows the field: the story itself decides."""
    candidates, found = _candidates(viewer, events, query), list[Story]()
    while len(found) < most and (keys := list(islice(candidates, most))):
        rows = Event.objects.in_bulk(keys)
        told = stories(viewer, [rows[key] for key in keys if key in rows])
        found += [each for each in told if query.matches(each.summary, *texts_of(each))]
    return found[:most]


def _candidates(viewer: Viewer, events: QuerySet[Event], query: Query) -> Iterator[str]:
    @cache
    def name_of(style: str, key: str) -> str:
        return name(viewer, style, key)

    has_every_term = Q(*(Q(words__contains=term) for term in query.terms))
    says_more = Q(words__contains=GAP) | ~Q(gm_note="", void_reason="") | Q(named__isnull=True)
    rows = events.filter(has_every_term | says_more).order_by(*EVENT_ORDER).reverse()
    for key, named, *texts in rows.values_list("id", "named", "words", "gm_note", "void_reason"):
        # A veil's key is more than an id, and cannot be remembered.
        names = (
            name_of(style, of) if isinstance(of, str) else name(viewer, style, of)
            for style, of in named or ()
        )
        if named is None or query.matches(*texts, *names):
            yield key
