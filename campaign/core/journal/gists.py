"""Each event keeps a gist of its words, so that a search need not tell every story."""

from collections.abc import Sequence
from itertools import chain

from django.db import transaction

from campaign.core.journal.ledgers import ledgers
from campaign.models import Event
from campaign.rules.outcomes import NewLine
from campaign.rules.searching import gist_of

AT_ONCE = 200


def note_gist(event: Event, lines: Sequence[NewLine]) -> None:
    explained = {id(line.steps): line.steps for line in lines}  # a party's lines share theirs
    steps = chain([event.summary], event.details, event.gm_details, *explained.values())
    event.words, event.named = gist_of(steps)


def fill_in_gists() -> None:
    """For events from an older release. Until then, a search tells each of them in full."""
    while events := list(Event.objects.filter(named__isnull=True)[:AT_ONCE]):
        lines = ledgers().lines_of(
            [each for each in events if each.kind not in ("close", "announcement")]
        )
        with transaction.atomic():
            for event in events:
                note_gist(event, lines.get(event.id, ()))
                unfilled = Event.objects.filter(id=event.id, named__isnull=True)
                unfilled.update(words=event.words, named=event.named)
