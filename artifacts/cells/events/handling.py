"""The small traffic of using things: players record their own, and the journal folds it away."""

from collections.abc import Mapping, Sequence
from typing import Any

from artifacts import facts, stacks
from artifacts.cells import selectors, traits
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from campaign.core.inputs.shapes import values_of
from campaign.core.journal.commands import Command
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About, Audience, Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Invalid, Refusal

SET_APART = Phrase("cells.set_apart", "It is now listed apart from the rest of its stack")


class KnownRef(ArtifactRef):
    """Offers stacks of one sort, and only known ones: being listed would say what one is."""

    def takes(self, stack: Artifact) -> bool:
        """Whether it is of the sort."""
        return True

    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return facts.knows(viewer, stack) and selectors.may_use(viewer, stack) and self.takes(stack)


def must_be_ready(supply: Artifact) -> None:
    """What goes into an artifact or a brain can be read there, so it must be no secret."""
    stacks.count(supply)
    if not supply.identified:
        raise Refusal("not_identified", "Nobody knows yet what it is. Identify it first.")
    if traits.has_lamprey(supply):
        raise Refusal("lamprey", "A lamprey disk is stuck to it. Pull that off first.")
    if not supply.functional:
        raise Refusal("not_functional", "What you would use is broken.")


def outcome_of(
    handled: Sequence[Artifact], summary: Step, moves: Sequence[stacks.Move], **told: Any
) -> Outcome:
    """It is as secret as the most secret thing that was handled."""
    loans = [stack.loan.about for stack in handled if stack.loan]
    holders = dict.fromkeys(stack.holder_id for stack in handled)
    about = loans[:1] or [About(holder) for holder in holders if holder]
    audience = Audience.MENTIONED if about else Audience.EVERYONE
    return Outcome(
        summary=summary,
        states=[state for move in moves for state in move.states],
        about=about,
        audience=audience if all(each.identified for each in handled) else Audience.GM,
        **told,
    )


class ItemHandling(Command):
    minor = True
    player_may_void = True

    @property
    def handled(self) -> list[Artifact]:
        return [each for each in values_of(self).values() if isinstance(each, Artifact)]

    def player_may(self, viewer: Viewer) -> bool:
        now = facts.all_stacks(viewer)
        return all(selectors.may_use(viewer, now[stack.id]) for stack in self.handled)

    def leads_back(self, url: str, result: Mapping[str, Any]) -> str:
        """An artifact's page follows the one that was used, and not the rest of its stack."""
        used = getattr(self, "artifact", None)
        if not (used and "artifact" in result):
            return url
        return (url or used.get_absolute_url()).replace(used.id, result["artifact"])

    def outcome(
        self,
        summary: Step,
        moves: Sequence[stacks.Move],
        details: Sequence[Step] = (),
        **result: Any,
    ) -> Outcome:
        if len(set(self.handled)) < len(self.handled):
            raise Invalid("artifact", "A thing cannot be used on itself.")
        used = getattr(self, "artifact", None)
        split = used and "artifact" in result and moves[0].quantity < used.quantity
        details = [*details, *([SET_APART()] if split else [])]
        return outcome_of(self.handled, summary, moves, details=details, result=result)
