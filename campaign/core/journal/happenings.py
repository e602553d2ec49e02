"""What belongs to an adventure, but never waits for its close."""

from enum import StrEnum
from typing import Any, ClassVar

from campaign.core.inputs import ask
from campaign.core.inputs.refs import AdventureRef
from campaign.core.journal.commands import Command, Deed
from campaign.core.selectors.adventures import KnownAdventure, adventures
from campaign.core.viewer import Viewer
from campaign.models import Adventure
from campaign.rules.refusals import Refusal


class Chapter(StrEnum):
    """The headings of a recap, in order."""

    DEEDS = "Deeds"
    FINDS = "Finds"
    TURN_INS = "Turn-ins"
    FATES = "Deaths and farewells"
    THE_REST = "Along the way"


class Happening(Command):
    """It takes effect at once. Its adventure's recap tells of it."""

    chapter: ClassVar[Chapter] = Chapter.THE_REST

    adventure: Adventure | None = ask(
        AdventureRef, default=None, label="During", style={"more": True, "blank": "No adventure"}
    )

    def falls_on(self, viewer: Viewer) -> int:
        if self.adventure and self.adventure.planned:
            raise Refusal("not_started", "The adventure is only planned. Start it first.")
        return super().falls_on(viewer)

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        """Away from an adventure's screen: the one under way, if there is just one."""
        likely = (
            [adventure] if adventure else [a for a in adventures(viewer).values() if a.under_way]
        )
        return {"adventure": likely[0].id} if len(likely) == 1 else {}


def chapter_of(kind: type[Command]) -> Chapter:
    if issubclass(kind, Happening):
        return kind.chapter
    return Chapter.DEEDS if issubclass(kind, Deed) else Chapter.THE_REST
