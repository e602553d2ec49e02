"""Communities, bases and adventures. With no row given, each `save` makes a new one."""

from typing import Any, TypeVar

from campaign.inputs.shapes import values_of
from campaign.inputs.things import AdventureFields, BaseFields, CommunityFields
from campaign.locking import locked
from campaign.models import Adventure, Base, Community, Record
from campaign.rules.refusals import Invalid, Refusal
from campaign.services import versions
from campaign.services.unused import delete_unused
from campaign.viewer import Viewer

R = TypeVar("R", bound=Record)


def save_community(
    viewer: Viewer, typed: CommunityFields, community: Community | None = None
) -> Community:
    viewer.must_be_gm()
    fields = values_of(typed) | {"titles": list(typed.titles)}
    del fields["hostile_to"]
    if community in typed.hostile_to:
        raise Invalid("hostile_to", "A community cannot be hostile to itself.")
    with locked(viewer):
        unknown = typed.hidden and (community is None or community.hidden)
        community = _save(community or Community(campaign=viewer.campaign), fields)
        community.hostile_to.set(typed.hostile_to)
        versions.tell(viewer, () if unknown else None)
    return community


def save_base(viewer: Viewer, typed: BaseFields, base: Base | None = None) -> Base:
    viewer.must_be_gm()
    with locked(viewer):
        base = _save(base or Base(campaign=viewer.campaign), values_of(typed))
        versions.tell(viewer, () if typed.community.hidden else None)
    return base


def save_adventure(
    viewer: Viewer, typed: AdventureFields, adventure: Adventure | None = None
) -> Adventure:
    viewer.must_be_gm()
    with locked(viewer):
        adventure = _save(adventure or Adventure(campaign=viewer.campaign), values_of(typed))
        versions.tell_everyone(viewer)
    return adventure


def delete_community(viewer: Viewer, community: Community) -> None:
    viewer.must_be_gm()
    instead = "You can mark it retired, or hide it."
    if community.key:
        raise Refusal("in_use", f"The thirteen Cryptic Alliances always stay. {instead}")
    with locked(viewer):
        delete_unused(viewer, community, instead=instead)
        versions.tell(viewer, () if community.hidden else None)


def delete_base(viewer: Viewer, base: Base) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        delete_unused(viewer, base, instead="You can mark it retired.")
        versions.tell(viewer, () if base.community.hidden else None)


def delete_adventure(viewer: Viewer, adventure: Adventure) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        delete_unused(viewer, adventure, instead="You can rename it.")
        versions.tell_everyone(viewer)


def _save(row: R, fields: dict[str, Any]) -> R:
    for name, value in fields.items():
        setattr(row, name, value)
    # Only what was typed, so that an edit never writes back what the journal derives.
    row.save(update_fields=None if row._state.adding else list(fields))
    return row
