"""Adding loot, and changing its figures."""

from collections.abc import Collection
from typing import Any

from artifacts import stacks
from artifacts.inputs import ArtifactFields, EntryFields, NewArtifact
from artifacts.models import CONDITIONS, Artifact, OwnEntry
from campaign.inputs.shapes import values_of
from campaign.locking import locked
from campaign.services import versions
from campaign.viewer import Viewer

VALUES = ("value_points", "value_ranks")


def add_artifact(viewer: Viewer, typed: NewArtifact, *, cleared: Collection[str] = ()) -> Artifact:
    """Its catalog entry fills whatever was left empty, except the fields `cleared` on purpose."""
    viewer.must_be_gm()
    fields = _fields(typed)
    if entry := fields.pop("catalog"):
        if any(fields[name] is not None for name in VALUES):
            cleared = [*cleared, *VALUES]
        fields |= {
            name: listed
            for name, listed in stacks.figures_of(entry).items()
            if name == "catalog" or (fields[name] in (None, "", []) and name not in cleared)
        }
    with locked(viewer):
        stack = stacks.create(viewer, **fields)
        stacks.tell_watchers(viewer, stack)
    return stack


def edit_artifact(viewer: Viewer, typed: ArtifactFields, stack: Artifact) -> Artifact:
    """A changed condition is the GM's last word: voiding an earlier event leaves it be."""
    viewer.must_be_gm()
    with locked(viewer):
        stack = Artifact.objects.get(id=stack.id)
        changes = {k: v for k, v in _fields(typed).items() if getattr(stack, k) != v}
        for name in changes.keys() & CONDITIONS:
            stack.found[name] = changes[name]
            stack.overruled[name] = viewer.campaign.last_number
        vars(stack).update(changes)
        stack.save()
        shown = changes.keys() - {"gm_note"} if stack.identified else {"identified", "appearance"}
        if changes.keys() & shown:
            stacks.tell_watchers(viewer, stack)
        else:
            versions.tell(viewer)
    return stack


def save_entry(viewer: Viewer, typed: EntryFields, entry: OwnEntry | None = None) -> OwnEntry:
    """Stacks that were made from it keep the figures that they copied."""
    viewer.must_be_gm()
    with locked(viewer):
        entry = entry or OwnEntry(campaign=viewer.campaign)
        vars(entry).update(_fields(typed))
        entry.save()
        versions.tell(viewer)
    return entry


def _fields(typed: ArtifactFields | EntryFields) -> dict[str, Any]:
    return values_of(typed) | {"tags": list(dict.fromkeys(tag.lower() for tag in typed.tags))}
