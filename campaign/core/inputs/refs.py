"""References to the campaign app's own things."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework.exceptions import ValidationError

from campaign.core.inputs.fields import Ref
from campaign.core.selectors import places, table
from campaign.core.viewer import Viewer
from campaign.models import Adventure, Base, Community, Seat


class CommunityRef(Ref[Community]):
    noun = "community"

    def among(self, viewer: Viewer) -> Mapping[str, Community]:
        return places.communities(viewer)


class AllianceRef(Ref[Community]):
    noun = "Cryptic Alliance"

    def among(self, viewer: Viewer) -> Mapping[str, Community]:
        return places.alliances(viewer)


class BaseRef(Ref[Base]):
    noun = "base"

    def among(self, viewer: Viewer) -> Mapping[str, Base]:
        return places.bases(viewer)

    def name(self, viewer: Viewer, thing: Base) -> str:
        return f"{thing.name} ({places.communities(viewer)[thing.community_id].name})"


class AdventureRef(Ref[Adventure]):
    noun = "adventure"

    def among(self, viewer: Viewer) -> Mapping[str, Adventure]:
        return table.adventures(viewer)


@extend_schema_field({"type": "string", "description": "A seated username."})
class PlayerRef(Ref[Seat]):
    def among(self, viewer: Viewer) -> Mapping[str, Seat]:
        return {seat.user.username: seat for seat in table.seats(viewer).values()}

    def to_internal_value(self, data: Any) -> Seat:
        try:
            return super().to_internal_value(data)
        except ValidationError:
            raise ValidationError("Nobody of that name has a seat here.", "not_seated") from None

    def to_representation(self, value: Seat) -> str:
        return value.user.username
