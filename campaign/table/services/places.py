"""Communities and bases. With no id given, each `save` makes a new one."""

from campaign.core.facts import all_communities
from campaign.core.inputs.shapes import values_of
from campaign.core.journal.unused import delete_unused
from campaign.core.locking import locked
from campaign.core.saving import row_of, save_fields
from campaign.core.viewer import Viewer
from campaign.models import Base, Community
from campaign.rules.heraldry import default_for
from campaign.rules.refusals import Invalid, Refusal
from campaign.table.inputs.places import BaseFields, CommunityFields


def save_community(viewer: Viewer, typed: CommunityFields, key: str | None = None) -> Community:
    viewer.must_be_gm()
    fields = values_of(typed) | {"titles": list(typed.titles)}
    del fields["hostile_to"], fields["friendly_to"]
    if any(enemy.id == key for enemy in typed.hostile_to):
        raise Invalid("hostile_to", "A community cannot be hostile to itself.")
    if any(friend.id == key for friend in typed.friendly_to):
        raise Invalid("friendly_to", "A community cannot be its own friend.")
    if set(typed.friendly_to) & set(typed.hostile_to):
        raise Invalid("friendly_to", "A community cannot be both a friend and an enemy.")
    with locked(viewer):
        others = all_communities(viewer)
        usual = row_of(Community, viewer, key) if key else default_for(typed.name, others.values())
        fields |= {"colour": typed.colour or usual.colour, "emblem": typed.emblem or usual.emblem}
        community = save_fields(Community, viewer, key, fields)
        community.hostile_to.set(typed.hostile_to)
        community.friendly_to.set(typed.friendly_to)
    return community


def save_base(viewer: Viewer, typed: BaseFields, key: str | None = None) -> Base:
    viewer.must_be_gm()
    with locked(viewer):
        return save_fields(Base, viewer, key, values_of(typed))


def delete_community(viewer: Viewer, key: str) -> None:
    viewer.must_be_gm()
    instead = "You can mark it retired, or hide it."
    with locked(viewer):
        community = row_of(Community, viewer, key)
        if community.key:
            raise Refusal("in_use", f"The thirteen Cryptic Alliances always stay. {instead}")
        delete_unused(viewer, community, instead=instead)


def delete_base(viewer: Viewer, key: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        delete_unused(viewer, row_of(Base, viewer, key), instead="You can mark it retired.")
