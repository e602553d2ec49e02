"""What is typed about the journal itself."""

from collections.abc import Mapping

from campaign.core.inputs import Flag, Name, Note, Ref, Shape, ask
from campaign.core.inputs.refs import AdventureRef
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.registry import kinds
from campaign.core.viewer import Viewer


class CharacterName(Ref[str]):
    noun = "character"

    def among(self, viewer: Viewer) -> Mapping[str, str]:
        return ledgers().characters(viewer)


class KindName(Ref[str]):
    noun = "kind of event"

    def among(self, viewer: Viewer) -> Mapping[str, str]:
        rules = viewer.campaign.house_rules
        labels = [(name, kind.label) for name, kind in kinds.items() if kind.enabled(rules)]
        return dict(sorted(labels, key=lambda pair: pair[1]))


class JournalFilter(Shape):
    q: str = ask(Name, default="", label="With the words")
    adventure: str | None = ask(AdventureRef, as_id=True, default=None, style={"blank": "Any"})
    character: str | None = ask(CharacterName, as_id=True, default=None, style={"blank": "Anyone"})
    kind: str | None = ask(KindName, as_id=True, default=None, style={"blank": "Any"})
    minor: bool = ask(Flag, default=False, label="Small things too")


class Voiding(Shape):
    reason: str = ask(Note, hint="The players read this.", style={"widget": "text"})
    dependents: bool = ask(Flag, default=False, label="Void the later events that depend on it too")
