"""Rolls at the table, with rank applied. They tell rank effects, so they are the GM's to see."""

from collections.abc import Sequence
from typing import Any

from campaign.core.facts import all_hostilities
from campaign.core.inputs import Count, Die, Many, ask
from campaign.core.inputs.refs import BaseRef, CommunityRef
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.registry import register
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.models import Base, Community
from campaign.rules.outcomes import About, Audience, Outcome
from campaign.rules.phrases import Phrase, Step
from characters import facts
from characters.events import habits
from characters.inputs import CharacterRef
from characters.models import Character
from characters.rules import table_rolls
from characters.rules.table_rolls import Check

REACTION = Phrase("roll.reaction", "Reaction of {community:community}")
SHOPPING = Phrase("roll.shopping", "Shopping at {base:base}")
RESEARCH = Phrase("roll.research", "Research")
ROLLED = Phrase("roll.rolled", "Rolled {roll}")
UNROLLED = Phrase("roll.unrolled", "The die is rolled when you record this")
FOR_ONE = Phrase("roll.for_one", "{character:character}: {check:step}")


def typed_roll(sides: int) -> Any:
    hint = "Leave it empty and the server rolls."
    return ask(Die, sides=sides, default=None, label=f"Roll (d{sides})", hint=hint)


class TableRoll(Command):
    minor = True

    characters: Sequence[Character] = ask(Many, of=CharacterRef, label="Who")

    def outcome(self, summary: Step, roll: int | None, checks: dict[str, Check]) -> Outcome:
        told = [FOR_ONE(character=who, check=check.told) for who, check in checks.items()]
        return Outcome(
            summary=summary,
            details=[UNROLLED() if roll is None else ROLLED(roll=roll), *told],
            result={
                "roll": roll,
                "checks": [
                    {"character": who, "needs": check.needs, "success": check.success}
                    for who, check in checks.items()
                ],
            },
            about=[About(each.id, private=True) for each in self.characters],
            audience=Audience.GM,
        )

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        return {"characters": habits.here_tonight(viewer, adventure)}


@register
class ReactionRoll(TableRoll):
    """How a community takes to each character: a d20 against Charisma, with rank applied."""

    kind = "reaction_roll"
    label = "Reaction roll"
    path = "reaction-rolls"
    tabs = (Tab("Reaction roll"),)

    community: Community = ask(CommunityRef, label="Meeting")
    roll: int | None = typed_roll(table_rolls.REACTION_DIE)

    def plan(self, scene: Scene) -> Outcome:
        viewer, met, moment = scene.viewer, self.community.id, scene.moment
        roll = scene.dice.roll("reaction", table_rolls.REACTION_DIE, typed=self.roll)
        checks = {}
        for each in self.characters:
            home = facts.belonging_at(viewer, each, moment).as_known_to(met) or ""
            hostile = (met, home) in all_hostilities(viewer)
            rank = facts.standing_at(viewer, each, home if hostile else met, moment).rank
            checks[each.id] = table_rolls.reaction(each.charisma, rank, roll, hostile=hostile)
        return self.outcome(REACTION(community=met), roll, checks)


@register
class ShoppingRoll(TableRoll):
    """Whether a base has an item for sale to each character."""

    kind = "shopping_roll"
    label = "Shopping roll"
    path = "shopping-rolls"
    tabs = (Tab("Shopping roll"),)

    base: Base = ask(BaseRef, label="At")
    chance: int = ask(Count, max_value=100, label="Base chance (%)")
    roll: int | None = typed_roll(100)

    def plan(self, scene: Scene) -> Outcome:
        roll = scene.dice.roll("shopping", typed=self.roll)
        checks = {}
        for each in self.characters:
            rank = facts.standing_at(scene.viewer, each, self.base.community_id, scene.moment).rank
            checks[each.id] = table_rolls.shopping(self.chance, rank, roll)
        return self.outcome(SHOPPING(base=self.base.id), roll, checks)


@register
class ResearchRoll(TableRoll):
    """A d100, lowered by the rank of the highest-ranked researcher."""

    kind = "research_roll"
    label = "Research roll"
    path = "research-rolls"
    tabs = (Tab("Research roll"),)

    chance: int | None = ask(Count, default=None, max_value=100, label="Succeeds at or under")
    roll: int | None = typed_roll(100)

    def plan(self, scene: Scene) -> Outcome:
        roll = scene.dice.roll("research", typed=self.roll)
        ranks = {c.id: facts.highest_rank(scene.viewer, c, scene.moment) for c in self.characters}
        leader = max(ranks, key=ranks.__getitem__)
        check = table_rolls.research(ranks[leader], self.chance, roll)
        return self.outcome(RESEARCH(), roll, {leader: check})
