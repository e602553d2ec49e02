"""Preparing things for an adventure, and recording one once it has happened."""

from campaign.core.inputs import dump
from campaign.core.journal import recording
from campaign.core.journal.commands import Command
from campaign.core.journal.planning import Receipt
from campaign.core.locking import locked
from campaign.core.saving import row_of, save_fields
from campaign.core.viewer import Viewer
from campaign.models import Adventure, Prepared
from campaign.rules.refusals import Refusal
from campaign.table.inputs.preparations import Preparation
from campaign.table.selectors.prepared import one_prepared


def save_prepared(viewer: Viewer, typed: Preparation, key: str | None = None) -> Prepared:
    viewer.must_be_gm()
    own = {name: getattr(typed, name) for name in ("name", "adventure", "gm_note")}
    rest = {name: value for name, value in dump(typed).items() if name not in own}
    with locked(viewer):
        return save_fields(Prepared, viewer, key, {"kind": typed.noun, "input": rest, **own})


def bring_prepared(viewer: Viewer, key: str, adventure: Adventure) -> Prepared:
    viewer.must_be_gm()
    with locked(viewer):
        return save_fields(Prepared, viewer, key, {"adventure": adventure})


def delete_prepared(viewer: Viewer, key: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        row_of(Prepared, viewer, key).delete()


def record_prepared(viewer: Viewer, key: str, command: Command) -> Receipt:
    """Record what really happened, which may differ from the plan. Each happens once."""
    viewer.must_be_gm()
    with locked(viewer):
        if one_prepared(viewer.with_secrets, key).event:
            raise Refusal("already_happened", "This was recorded already, so nothing was added.")
        receipt = recording.record(viewer, command)
        save_fields(Prepared, viewer, key, {"event": receipt.event})
    return receipt
