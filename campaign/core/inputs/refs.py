"""References to the table's places, adventures and seats."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework.exceptions import ValidationError

from campaign.core.facts import all_adventures, all_bases, all_communities
from campaign.core.inputs.choices import Ref
from campaign.core.inputs.shapes import Shape, as_typed
from campaign.core.selectors import one, places, table
from campaign.core.selectors.adventures import KnownAdventure, adventures
from campaign.core.selectors.places import KnownBase, KnownCommunity
from campaign.core.viewer import Viewer
from campaign.models import Adventure, Base, Community, Seat


def start_of_edit(viewer: Viewer, shape: type[Shape], ref: type[Ref], key: str) -> dict[str, Any]:
    """A row as it would be typed. Without its secrets, saving the form would wipe them."""
    one(ref().among(viewer), key)
    viewer.must_not_be_hiding()
    return as_typed(shape, ref().rows(viewer)[key])


class CommunityRef(Ref[KnownCommunity]):
    noun = "community"
    told_apart_by_name = True

    def among(self, viewer: Viewer) -> Mapping[str, KnownCommunity]:
        return places.communities(viewer)

    def rows(self, viewer: Viewer) -> Mapping[str, Community]:
        return all_communities(viewer)


class AllianceRef(CommunityRef):
    noun = "Cryptic Alliance"

    def among(self, viewer: Viewer) -> Mapping[str, KnownCommunity]:
        return places.alliances(viewer)


class BaseRef(Ref[KnownBase]):
    noun = "base"
    told_apart_by_name = True

    def among(self, viewer: Viewer) -> Mapping[str, KnownBase]:
        return places.bases(viewer)

    def rows(self, viewer: Viewer) -> Mapping[str, Base]:
        return all_bases(viewer)

    def name(self, viewer: Viewer, thing: KnownBase) -> str:
        return f"{thing.name} ({thing.community.name})"


class AdventureRef(Ref[KnownAdventure]):
    noun = "adventure"
    told_apart_by_name = True

    def among(self, viewer: Viewer) -> Mapping[str, KnownAdventure]:
        return adventures(viewer)

    def rows(self, viewer: Viewer) -> Mapping[str, Adventure]:
        return all_adventures(viewer)


@extend_schema_field({"type": "string", "description": "A seated username."})
class PlayerRef(Ref[Seat]):
    def among(self, viewer: Viewer) -> Mapping[str, Seat]:
        return {seat.user.username: seat for seat in table.seats(viewer).values()}

    def to_internal_value(self, data: Any) -> Any:
        try:
            return super().to_internal_value(data)
        except ValidationError:
            raise ValidationError("Nobody of that name has a seat here.", "not_seated") from None

    def to_representation(self, value: Seat) -> str:
        return value.user.username
