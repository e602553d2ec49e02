from alliances.events.deeds import MembersDeed
from alliances.facts import perks_of
from alliances.rules import deeds
from alliances.rules.perk_kinds import PerkKind
from campaign.core.inputs import Count, ask
from campaign.core.journal.commands import Scene, Tab
from campaign.core.journal.registry import register
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase
from characters.inputs import CharacterRef
from characters.models import Character

EXPOSED = Phrase("radiation.exposed", "{character:character} was exposed to radiation")


@register
class RadiationCheck(MembersDeed):
    """Radiation checks, and the mutations and defects that came of them."""

    kind = "radiation_check"
    label = "Radiation check"
    path = "radiation-checks"
    tabs = (Tab("Radiation", order=7),)
    doer_field = "character"
    rewarded_by = (PerkKind.RADIATION_CHECK, PerkKind.MUTATION, PerkKind.DEFECT)

    character: Character = ask(CharacterRef)
    checks: int = ask(Count, default=1)
    mutations: int = ask(Count, default=0, label="Mutations that are no defect")
    defects: int = ask(Count, default=0)

    def plan(self, scene: Scene) -> Outcome:
        counts = {"checks": self.checks, "mutations": self.mutations, "defects": self.defects}
        earned = [
            (alliance, amount)
            for alliance in self.rewarding(scene, self.character)
            for amount in deeds.radiation(perks_of(scene.viewer, alliance), **counts)
        ]
        summary = EXPOSED(character=self.character.id)
        return self.outcome(scene, self.character, earned, summary=summary)
