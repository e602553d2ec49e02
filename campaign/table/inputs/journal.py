"""What is typed about the journal itself."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework.exceptions import ValidationError

from campaign.core.inputs import Flag, Note, Ref, Shape, ask
from campaign.core.inputs.refs import AdventureRef
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.registry import kinds
from campaign.core.viewer import Viewer
from campaign.models import Adventure


@extend_schema_field({"type": "string"})
class Named(Ref[Any]):
    """An id out of a mapping to names, which stays an id."""

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str) or data not in self.among(self.context["viewer"]):
            raise ValidationError(f"This campaign has no such {self.noun}.", "does_not_exist")
        return data


class CharacterId(Named):
    noun = "character"

    def among(self, viewer: Viewer) -> Mapping[str, str]:
        return ledgers().characters(viewer)


class KindName(Named):
    noun = "kind of event"

    def among(self, viewer: Viewer) -> Mapping[str, str]:
        rules = viewer.campaign.house_rules
        labels = [(name, kind.label) for name, kind in kinds.items() if kind.enabled(rules)]
        return dict(sorted(labels, key=lambda pair: pair[1]))


class JournalFilter(Shape):
    adventure: Adventure | None = ask(AdventureRef, default=None, style={"blank": "Any"})
    character: str | None = ask(CharacterId, default=None, style={"blank": "Anyone"})
    kind: str | None = ask(KindName, default=None, style={"blank": "Any"})
    minor: bool = ask(Flag, default=False, label="Small things too")


class Voiding(Shape):
    reason: str = ask(Note, hint="The players read this.", style={"widget": "text"})
    dependents: bool = ask(Flag, default=False, label="Void the later events that depend on it too")
