"""Characters, the rules, and what a GM can do."""

from collections.abc import Iterator
from dataclasses import fields
from itertools import islice
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.text import slugify

from campaign.core.inputs.fields import label_of
from campaign.core.journal.commands import Command
from campaign.core.journal.registry import kinds
from campaign.core.viewer import Viewer
from campaign.rules.alphabet import plain
from campaign.rules.searching import Query
from campaign.search.sources import MOST_OF_A_TYPE, Found, among, source
from characters.inputs import CharacterRef
from characters.rulebook import paragraphs
from characters.selectors import party

SHORTEST_VERB = 3
GM_PAGES = {
    "character-new": "New character",
    "community-new": "New community",
    "adventure-new": "New adventure",
    "house-rules": "Change the house rules",
    "import": "Import a spreadsheet",
    "export": "Export the campaign",
    "people": "Invite a player",
    "webhooks": "Webhooks and Discord",
}


@source
def _characters(viewer: Viewer, query: Query) -> list[Found]:
    known = (
        (each, str(each.community or label_of(each.kind)), [each.notes, each.gm_note])
        for each in party.profiles(viewer).values()
    )
    return among(query, "character", known)


@source
def _rules(viewer: Viewer, query: Query) -> list[Found]:
    """The first paragraph that matches under each heading."""
    page, found = reverse("rules", args=[viewer.campaign.id]), dict[str, Found]()
    for anchor, heading, text in paragraphs(viewer.campaign.house_rules):
        if heading not in found and query.matches(heading, text):
            snippet, url = query.quote([text]), f"{page}#{anchor}"
            found[heading] = Found("rule", slugify(heading), heading, snippet, url)
    return [*found.values()][:MOST_OF_A_TYPE]


@source
def _actions(viewer: Viewer, query: Query) -> Iterator[Found]:
    return islice(_all_actions(viewer, query) if viewer.is_gm else (), MOST_OF_A_TYPE)


def _all_actions(viewer: Viewer, query: Query) -> Iterator[Found]:
    """A form that some of the terms name, filled in for a character whom the others name."""
    campaign, rules = viewer.campaign.id, viewer.campaign.house_rules
    for route, label in GM_PAGES.items():
        if _besides(label, query) == Query(()):
            yield Found("action", route, label, "", reverse(route, args=[campaign]))
    for kind in kinds.values():
        if not kind.path or (who := _besides(kind.label, query)) is None or not kind.enabled(rules):
            continue
        form = reverse("record", args=[campaign, kind.path])
        if not who.terms:
            yield Found("action", kind.kind, f"{kind.label}…", "", form)
        elif field := _character_field(kind):
            for key, name in party.names(viewer).items():
                if who.matches(name):
                    url = f"{form}?{urlencode({field: key})}"
                    yield Found("action", f"{kind.kind}-{key}", f"{kind.label}: {name}…", "", url)


def _besides(label: str, query: Query) -> Query | None:
    """The terms that begin none of a label's words. None, unless a long enough one does."""
    words = plain(label).split()
    own = [term for term in query.terms if any(word.startswith(term) for word in words)]
    if not any(len(term) >= SHORTEST_VERB for term in own):
        return None
    return Query(tuple(term for term in query.terms if term not in own))


def _character_field(kind: type[Command]) -> str | None:
    for field in fields(kind):
        ref = field.metadata["options"].get("of", field.metadata["field"])
        if isinstance(ref, type) and issubclass(ref, CharacterRef):
            return field.name
    return None
