"""Communities, bases and adventures. With no row given, each `save` makes a new one."""

from campaign.core import versions
from campaign.core.inputs.shapes import values_of
from campaign.core.journal.unused import delete_unused
from campaign.core.locking import locked
from campaign.core.saving import save_fields
from campaign.core.viewer import Viewer
from campaign.models import Base, Community
from campaign.rules.refusals import Invalid, Refusal
from campaign.table.inputs.places import BaseFields, CommunityFields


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
        community = save_fields(community or Community(campaign=viewer.campaign), fields)
        community.hostile_to.set(typed.hostile_to)
        versions.tell(viewer, () if unknown else None)
    return community


def save_base(viewer: Viewer, typed: BaseFields, base: Base | None = None) -> Base:
    viewer.must_be_gm()
    with locked(viewer):
        base = save_fields(base or Base(campaign=viewer.campaign), values_of(typed))
        versions.tell(viewer, () if typed.community.hidden else None)
    return base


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
