"""Putting shields on the tracker."""

from dataclasses import asdict

from django.db.models import QuerySet

from artifacts.power.events.base import PowerEvent
from artifacts.power.models import TrackedShield
from artifacts.power.rules import shields
from artifacts.power.rules.shields import NEVER_FAILS, Shield
from artifacts.rules.catalog import CATALOG
from campaign.core.inputs import Choice, Count, Name, ask
from campaign.core.journal.commands import Scene
from campaign.core.journal.registry import register
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.viewer import Viewer
from campaign.models import Link, new_id
from campaign.rules.outcomes import About, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import secrets

ADDED = Phrase("shield.added", "{name} joined the shield tracker, at strength {strength:number}")
WAR_MACHINES = {key: entry.name for key, entry in CATALOG.items() if entry.screens}


def _set_shield(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    TrackedShield.objects.filter(id=key).update(state=last_state(history))


SHIELD = Subject("shield", _set_shield)


@register
class NewShield(PowerEvent):
    """Put a shield on the tracker, switched on. Only the GM sees a foe's."""

    kind = "new_shield"
    label = "Add a shield"
    path = "new-shields"

    character: Character | None = ask(
        CharacterRef, default=None, label="Worn by", style={"blank": "A foe"}
    )
    name: str = ask(Name, default="", max_length=100, style={"placeholder": "Force shield"})
    strength: int | None = ask(Count, default=None, min_value=1)
    war_machine: str | None = ask(
        Choice,
        of=WAR_MACHINES,
        default=None,
        label="Or the screens of a war machine",
        style={"blank": "None"},
    )
    reliability: int = ask(
        Count,
        default=NEVER_FAILS,
        max_value=100,
        hint="Under the reliability system, a check passes on a d100 at or under this.",
    )

    def __post_init__(self) -> None:
        if (self.strength is None) == (self.war_machine is None):
            raise Invalid("strength", "Give a strength or choose a war machine, but not both.")

    def player_may(self, viewer: Viewer) -> bool:
        """A war machine's screens are figures of the catalog, which is the GM's."""
        own = self.character is not None and secrets.plays(viewer, self.character.id)
        return own and not self.war_machine

    @property
    def title(self) -> str:
        return self.name or WAR_MACHINES.get(self.war_machine or "", "Force shield")

    def plan(self, scene: Scene) -> Outcome:
        strengths = [self.strength] if self.strength else CATALOG[self.war_machine or ""].screens
        added = {
            new_id(): shields.switch_on(
                Shield(strength=strength, reliability=self.reliability), scene.rules
            )
            for strength in strengths
        }
        return Outcome(
            summary=ADDED(name=self.title, strength=strengths),
            states=[SHIELD.becomes(key, asdict(shield)) for key, shield in added.items()],
            about=[About(self.character.id)] if self.character else [],
            result={"shields": list(added)},
        )

    def store(self, scene: Scene, outcome: Outcome) -> None:
        for place, new in enumerate(outcome.states, 1):
            TrackedShield.objects.create(
                id=new.key,
                campaign=scene.viewer.campaign,
                name=f"{self.title}, screen {place}" if outcome.states[1:] else self.title,
                character=self.character,
                number=scene.event.number,
            )
