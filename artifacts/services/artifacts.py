"""Adding loot, changing its figures, and deleting what was added by mistake."""

from collections.abc import Collection
from typing import Any

from artifacts import facts, lots, stacks
from artifacts.events import SetApart
from artifacts.inputs import ArtifactFields, EditedArtifact, EntryFields, NewArtifact
from artifacts.models import CONDITIONS, Artifact, OwnEntry
from artifacts.rules.catalog import CATALOG, CatalogEntry
from campaign.core.inputs.shapes import values_of
from campaign.core.journal.recording import record
from campaign.core.journal.unused import delete_unused
from campaign.core.locking import locked
from campaign.core.saving import row_of, save_fields
from campaign.core.selectors import one
from campaign.core.viewer import Viewer

VALUES = ("value_points", "value_ranks")


def add_artifact(viewer: Viewer, typed: NewArtifact, *, cleared: Collection[str] = ()) -> Artifact:
    """Its catalog entry fills whatever was left empty, except the fields `cleared` on purpose."""
    viewer.must_be_gm()
    fields = _fields(typed)
    if entry := fields.pop("catalog"):
        given = [name for name, value in fields.items() if value not in (None, "", [])]
        fields |= _listed(entry, fields, but={*given, *cleared})
    with locked(viewer):
        return lots.create(viewer, **fields)


def edit_artifact(
    viewer: Viewer, typed: EditedArtifact, key: str, *, kept: Collection[str] = ()
) -> Artifact:
    """Another catalog entry fills whatever is unchanged, except the fields `kept` on purpose.

    A changed condition is the GM's last word: voiding an earlier event leaves it be.
    """
    viewer.must_be_gm()
    with locked(viewer):
        stack = one(facts.all_stacks(viewer), key)
        fields = _fields(typed)
        entry, only = fields.pop("catalog"), fields.pop("only")
        if entry and entry.key != stack.catalog:
            stacks.must_be_unused(stack)
            fields |= _listed(entry, fields, but={*_changes(stack, fields), *kept})
        changes, edited = _changes(stack, fields), stack.lots
        if changes and only and only != stack.quantity:
            apart = record(viewer, SetApart(artifact=stack, quantity=only)).event.result["lots"]
            edited = [facts.all_lots(viewer)[each] for each in apart]
        for lot in edited:
            _edit(viewer, lot, changes)
    return edited[0]


def _edit(viewer: Viewer, lot: Artifact, changes: dict[str, Any]) -> None:
    for name in changes.keys() & CONDITIONS:
        lot.found[name] = changes[name]
        lot.overruled[name] = viewer.campaign.last_number
    if changes.get("powered"):
        lot.found_day = viewer.campaign.day  # so that its disuse, or its fuel, counts from today
    if "name" in changes and changes.get("catalog", lot.catalog) not in CATALOG:
        first = lot.first_name or lot.name  # which its supplies know it by
        lot.first_name = "" if first == changes["name"] else first
    vars(lot).update(changes)
    lot.save()


def delete_artifact(viewer: Viewer, key: str) -> None:
    """What was added under this id, and not the like of it that it has merged with."""
    viewer.must_be_gm()
    with locked(viewer):
        stack = row_of(Artifact, viewer, key)
        delete_unused(viewer, stack, instead="Void what brought it, or choose Destroy.")


def save_entry(viewer: Viewer, typed: EntryFields, key: str | None = None) -> OwnEntry:
    """Stacks that were made from it keep the figures that they copied."""
    viewer.must_be_gm()
    with locked(viewer):
        return save_fields(OwnEntry, viewer, key, _fields(typed))


def _changes(stack: Artifact, fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if getattr(stack, name) != value}


def _listed(entry: CatalogEntry, fields: dict[str, Any], *, but: set[str]) -> dict[str, Any]:
    """What an entry fills. A value that was typed, of either kind, stands in for the entry's."""
    if any(fields[name] is not None for name in but.intersection(VALUES)):
        but = but.union(VALUES)
    listed = stacks.figures_of(entry)
    return {name: listed[name] for name in listed if name == "catalog" or name not in but}


def _fields(typed: ArtifactFields | EntryFields) -> dict[str, Any]:
    return values_of(typed) | {"tags": list(dict.fromkeys(tag.lower() for tag in typed.tags))}
