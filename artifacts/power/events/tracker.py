"""Putting shields on the tracker."""

from dataclasses import asdict

from django.db.models import QuerySet

from artifacts.power.events.base import PowerEvent
from artifacts.power.inputs import WarMachineRef
from artifacts.power.models import TrackedShield
from artifacts.power.rules import shields
from artifacts.power.rules.shields import NEVER_FAILS, Shield
from artifacts.rules.catalog import CatalogEntry
from campaign.core.inputs import Count, Name, ask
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
        CharacterRef, default=None, label="Worn by", style={"blank": "A foe", "players_must": True}
    )
    name: str = ask(Name, default="", max_length=100, style={"placeholder": "Force shield"})
    strength: int | None = ask(Count, default=None, min_value=1)
    war_machine: CatalogEntry | None = ask(
        WarMachineRef,
        default=None,
        label="Or the screens of a war machine",
        style={"blank": "None", "gm_only": True},
    )
    reliability: int = ask(
        Count,
        default=NEVER_FAILS,
        max_value=100,
        hint="Under the reliability system, a check passes on a d100 at or under this.",
    )

    def __post_init__(self) -> None:
        if not (self.strength or self.war_machine):
            raise Invalid("strength", "Give its strength.")
        if self.strength and self.war_machine:
            raise Invalid("strength", "Give a strength or choose a war machine, but not both.")

    def player_may(self, viewer: Viewer) -> bool:
        """A war machine's screens are figures of the catalog, which is the GM's."""
        own = self.character is not None and secrets.plays(viewer, self.character.id)
        return own and not self.war_machine

    @property
    def title(self) -> str:
        return self.name or (self.war_machine.name if self.war_machine else "Force shield")

    @property
    def strengths(self) -> dict[str, int]:
        """Of each shield that it adds, by name."""
        if machine := self.war_machine:
            return shields.of_war_machine(machine.key, self.title, machine.screens)
        return {self.title: self.strength or 0}

    def plan(self, scene: Scene) -> Outcome:
        strengths = list(self.strengths.values())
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
        for name, new in zip(self.strengths, outcome.states, strict=True):
            TrackedShield.objects.create(
                id=new.key,
                campaign=scene.viewer.campaign,
                name=name,
                character=self.character,
                number=scene.event.number,
            )
