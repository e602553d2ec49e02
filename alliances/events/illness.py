from typing import cast

from alliances.events.treatments import Treatment
from alliances.facts import perks_of
from alliances.rules import deeds
from alliances.rules.perk_kinds import PerkKind
from campaign.core.inputs import Count, ask
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.planning import command_of
from campaign.core.journal.registry import register
from campaign.rules.outcomes import About, Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Refusal
from characters import facts
from characters.events.table_rolls import ROLLED, UNROLLED, typed_roll
from characters.inputs import CharacterRef
from characters.models import Character
from characters.rules import table_rolls

ILL = Phrase("roll.illness", "{character:character} tried to throw off an illness")
IN_CARE = Phrase("roll.in_care", "In the care of {healer:character}, a Healer of Rank {rank}")


@register
class IllnessRoll(Command):
    """A d100 against the day's chance of throwing off an illness, with a Healer's bonus."""

    kind = "illness_roll"
    label = "Illness roll"
    path = "illness-rolls"
    tabs = (Tab("Illness roll"),)
    minor = True

    character: Character = ask(CharacterRef, label="Who is ill")
    chance: int = ask(Count, max_value=100, label="Base chance (%)")
    healer: Character | None = ask(
        CharacterRef, default=None, style={"blank": "Whoever treats them that day, if anyone"}
    )
    roll: int | None = typed_roll(100)

    def plan(self, scene: Scene) -> Outcome:
        healer = self.healer or self._treated_by(scene)
        rank = _rank_as_healer(scene, healer) if healer else 0
        roll = scene.dice.roll("illness", typed=self.roll)
        check = table_rolls.illness(self.chance, deeds.illness_bonus(rank), roll)
        return Outcome(
            summary=ILL(character=self.character.id),
            details=[
                *([IN_CARE(healer=healer.id, rank=rank)] if healer else []),
                UNROLLED() if roll is None else ROLLED(roll=roll),
                check.told,
            ],
            result={"roll": roll, "needs": check.needs, "success": check.success},
            about=[About(self.character.id, private=True)],
            audience=Audience.GM,
        )

    def _treated_by(self, scene: Scene) -> Character | None:
        for event in scene.others(Treatment.kind).filter(day=scene.day):
            care = cast(Treatment, command_of(scene.viewer, event))
            if any(each.character == self.character for each in care.patients):
                return care.healer
        return None


def _rank_as_healer(scene: Scene, healer: Character) -> int:
    for home in facts.belonging_at(scene.viewer, healer, scene.moment).own:
        if perks_of(scene.viewer, home).has(PerkKind.TREATMENT):
            return facts.standing_at(scene.viewer, healer, home, scene.moment).rank
    raise Refusal("not_a_healer", "Only a Healer's care helps against an illness.")
