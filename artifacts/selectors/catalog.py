"""The catalog with the GM's own entries. Players browse only what the party has identified."""

from collections.abc import Callable
from dataclasses import replace

from django.core.exceptions import PermissionDenied

from artifacts import facts
from artifacts.models import FIGURES, OwnEntry
from artifacts.rules.catalog import CATALOG, CatalogEntry, Section
from campaign.core.selectors import one
from campaign.core.viewer import Viewer, per_viewer
from campaign.core.wording import namer


@per_viewer
def entries(viewer: Viewer) -> dict[str, CatalogEntry]:
    everything = {**CATALOG, **{key: _entry(row) for key, row in facts.own_entries(viewer).items()}}
    if viewer.sees_secrets:
        return everything
    lots = facts.identified_lots(viewer.campaign.id)
    met = {lot.catalog for lot in lots if facts.may_see(viewer, lot)}
    opened = viewer.campaign.house_rules.open_catalog
    return {
        # With its appearance, an entry would tell them what an unidentified stack is.
        key: replace(entry, gm_note="", appearance="")
        for key, entry in everything.items()
        if key in met or (opened and not entry.retired)
    }


def named(viewer: Viewer, matches: Callable[[str], bool]) -> list[CatalogEntry]:
    """Those whose name matches. If none does, there is no need to ask what the party has met."""
    own = facts.own_entries(viewer).values()
    names = [*(each.name for each in CATALOG.values()), *(each.name for each in own)]
    if not any(map(matches, names)):
        return []
    return [each for each in entries(viewer).values() if matches(each.name)]


@namer("entry")
def _name_of(viewer: Viewer, key: str) -> str:
    entry = CATALOG.get(key) or entries(viewer).get(key)
    return entry.name if entry else "an item"


def own_entry(viewer: Viewer, key: str) -> CatalogEntry:
    """To edit it. The entries that Renown ships with stay as they are."""
    if key in CATALOG:
        raise PermissionDenied("A built-in entry cannot be changed. Add one of your own instead.")
    return one(entries(viewer), key)


def search(viewer: Viewer, words: str) -> list[CatalogEntry]:
    """The entries in whose name, tags, appearance or description every word occurs."""
    wanted = words.casefold().split()
    return [
        entry for entry in entries(viewer).values() if all(word in _text(entry) for word in wanted)
    ]


def _text(entry: CatalogEntry) -> str:
    return " ".join([entry.name, *entry.tags, entry.appearance, entry.description]).casefold()


def _entry(row: OwnEntry) -> CatalogEntry:
    figures = {name: getattr(row, name) for name in FIGURES}
    figures["tags"] = tuple(row.tags)
    return CatalogEntry(key=row.id, section=Section.OWN, retired=row.retired, **figures)
