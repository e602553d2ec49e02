"""Whether what was found still works."""

from collections.abc import Sequence
from itertools import zip_longest

from artifacts import stacks
from artifacts.cells import facts
from artifacts.cells.events.handling import outcome_of
from artifacts.cells.rules.plants import BROADCAST_BONUS, OutsidePower, chance_of_working
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from campaign.core.inputs import Count, Die, Many, ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import register
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid

MOST_TESTED = 100

TESTED = Phrase("working.tested", "Tested: {count:times}{item:artifact}")
ODDS = Phrase("working.odds", "Each works on a d100 of {percent} or less")
ON_BROADCAST = Phrase("working.broadcast", "That includes +{bonus} for broadcast power")
RESULT = Phrase("working.result", "{working:number} working and {broken:number} broken")


@register
class WorkingCheck(Command):
    """Roll whether each of a find still works. Broadcast power adds 20 to the chance."""

    kind = "working_check"
    label = "Does it work?"
    path = "working-checks"

    artifact: Artifact = ask(ArtifactRef)
    chance: int = ask(Count, max_value=100, label="Chance of working, in percent")
    rolls: Sequence[int] = ask(
        Many,
        of=Die,
        most=MOST_TESTED,
        default=(),
        hint="A d100 for each, with commas between. The rest are rolled for you.",
    )

    def plan(self, scene: Scene) -> Outcome:
        stack, count = self.artifact, stacks.count(self.artifact)
        if count > MOST_TESTED:
            raise Invalid("artifact", f"At most {MOST_TESTED} are tested at once.")
        if len(self.rolls) > count:
            raise Invalid("rolls", "There are more rolls than items.")
        helped = facts.supply_of(scene.viewer, stack) is OutsidePower.BROADCAST
        percent = chance_of_working(self.chance, on_broadcast=helped)
        summary = TESTED(count=count, item=stack.id)
        odds = [ODDS(percent=percent), *([ON_BROADCAST(bonus=BROADCAST_BONUS)] if helped else [])]
        rolls = [
            scene.dice.roll(f"Whether item {place + 1} works", typed=typed)
            for place, typed in zip_longest(range(count), self.rolls)
        ]
        if None in rolls:
            return outcome_of([stack], summary, [], details=odds)
        working = sum(roll <= percent for roll in rolls if roll)
        found = {"working": working, "broken": count - working}
        changed = found["broken" if stack.functional else "working"]
        moves = [stacks.alter(stack, changed, functional=not stack.functional)] if changed else []
        result = found | {"chance": percent}
        return outcome_of([stack], summary, moves, details=[*odds, RESULT(**found)], result=result)
