from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.text import Truncator

from campaign.core.inputs import Choice, Flag, Many, Note, Points, ask
from campaign.core.journal.commands import Scene, Tab
from campaign.core.journal.registry import register
from campaign.rules.limits import NAME_LENGTH
from campaign.rules.outcomes import NewLine, Outcome
from campaign.rules.phrases import TEXT, Phrase, Step
from campaign.rules.points import Hundredths
from campaign.rules.refusals import Invalid
from characters.events.deeds import HeardDeed
from characters.inputs import CharacterRef
from characters.models import Character
from characters.rules.deeds import AwardType, award

ABOVE_PROMISE = Phrase(
    "above_promise", "This pays {points:points}, more than the {promised:points} that was promised."
)


@register
class Award(HeardDeed):
    """A mission, a special award or an adjustment: the same points to each named character."""

    kind = "award"
    label = "Award"
    path = "awards"
    template = "characters/deeds/award.html"
    party_field = "characters"
    tabs = (
        Tab("Mission", {"type": "mission"}, order=2),
        Tab("Special", {"type": "special"}, order=3),
        Tab("Adjustment", {"type": "adjustment"}),
    )

    type: AwardType = ask(Choice, of=AwardType)
    characters: Sequence[Character] = ask(Many, of=CharacterRef, label="Who earns it")
    points: Hundredths = ask(Points, negative=True, label="Points each")
    promised: Hundredths | None = ask(
        Points,
        default=None,
        label="Promised at hiring",
        hint="Only for a mission that is paid in part.",
    )
    reason: str = ask(Note, style={"widget": "text"})
    hidden: bool = ask(
        Flag, default=False, label="Keep this mission from the players until it is paid"
    )

    def __post_init__(self) -> None:
        if self.points < 0 and self.type is not AwardType.ADJUSTMENT:
            raise Invalid("points", "Only an adjustment may be negative.")
        if self.promised is not None and self.type is not AwardType.MISSION:
            raise Invalid("promised", "Only a mission is promised beforehand.")

    def plan(self, scene: Scene) -> Outcome:
        brief = Truncator(self.reason).chars(NAME_LENGTH)  # every line repeats it
        amount = award(self.type, self.points, self.promised, brief, scene.rules.rounding)
        credited = {each.id: self.ledgers(scene, each)[1] for each in self.characters}
        return Outcome(
            summary=TEXT(text=brief),
            details=[TEXT(text=self.reason)] if len(self.reason) > NAME_LENGTH else [],
            lines=[
                NewLine(character, community, amount.points, amount.steps)
                for character, communities in credited.items()
                for community in communities
            ],
            about=self.about(scene, self.characters),
            warnings=[*self._above_promise(), *self.warnings(scene, self.characters)],
        )

    def _above_promise(self) -> list[Step]:
        above = self.promised is not None and self.points > self.promised
        return [ABOVE_PROMISE(points=self.points, promised=self.promised)] if above else []

    @property
    def is_a_promise(self) -> bool:
        return self.type is AwardType.MISSION

    @classmethod
    def label_for(cls, stored: Mapping[str, Any]) -> str:
        return {"mission": "Mission", "special": "Special award"}.get(stored["type"], "Adjustment")
