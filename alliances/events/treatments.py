from collections.abc import Sequence
from typing import cast

from alliances.events.deeds import MembersDeed
from alliances.facts import perks_of
from alliances.rules import deeds
from alliances.rules.perk_kinds import PerkKind
from campaign.core.inputs import Count, Name, Rows, Shape, ask, dump
from campaign.core.journal.commands import Scene, Tab
from campaign.core.journal.planning import command_of
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.core.wording import namer
from campaign.rules.limits import CHARACTERS_PER_EVENT
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid
from characters import facts
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import party

TREATED = Phrase("treatment.treated", "{healer:character} treated {patients:patient}")
CARE = Phrase(
    "treatment.care",
    "Each patient rests at double rate, and adds {bonus} to that day's chance of throwing off "
    "an illness.",
)


@namer("patient")
def _patient(viewer: Viewer, who: dict[str, str]) -> str:
    return who["name"] or party.name_of(viewer, who["character"])


class PatientFields(Shape):
    character: Character | None = ask(CharacterRef, default=None, style={"blank": "An NPC"})
    name: str = ask(Name, default="", label="Or the NPC's name")
    hit_points: int = ask(Count, label="HP")

    def __post_init__(self) -> None:
        if bool(self.character) == bool(self.name):
            raise Invalid("name", "Choose a character or name an NPC, but not both.")

    def patient(self) -> deeds.Patient:
        name = self.character.name if self.character else self.name
        key = self.character.id if self.character else None
        return deeds.Patient(name=name, hit_points=self.hit_points, character=key)


@register
class Treatment(MembersDeed):
    """A Healer's day of care: points for each hit point that the patients recover."""

    kind = "treatment"
    label = "Treatment"
    path = "treatments"
    tabs = (Tab("Treatment", order=6),)
    doer_field = "healer"
    rewarded_by = (PerkKind.TREATMENT,)

    healer: Character = ask(CharacterRef)
    patients: Sequence[PatientFields] = ask(
        Rows,
        of=PatientFields,
        most=CHARACTERS_PER_EVENT,
        label="Patients, and the hit points that they recover",
    )

    def plan(self, scene: Scene) -> Outcome:
        alliance = next(iter(self.rewarding(scene, self.healer)), "")
        rank = facts.standing_at(scene.viewer, self.healer, alliance, scene.moment).rank
        that_day = scene.others(self.kind).filter(day=scene.day)
        others = [cast(Treatment, command_of(scene.viewer, each)) for each in that_day]
        amount = deeds.treatment(
            perks_of(scene.viewer, alliance),
            [each.patient() for each in self.patients],
            healer=self.healer.id,
            rank=rank,
            in_care={
                patient.patient().key: other.healer.id
                for other in others
                for patient in other.patients
            },
        )
        return self.outcome(
            scene,
            self.healer,
            [(alliance, amount)],
            summary=TREATED(healer=self.healer.id, patients=[dump(p) for p in self.patients]),
            details=[CARE(bonus=deeds.illness_bonus(rank))],
        )
