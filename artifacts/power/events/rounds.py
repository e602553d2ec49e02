"""What happens to a shield in a fight."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from enum import StrEnum

from artifacts import stacks
from artifacts.cells.events.handling import must_be_ready
from artifacts.facts import may_handle
from artifacts.models import Artifact
from artifacts.power import facts
from artifacts.power.events.base import PowerEvent
from artifacts.power.events.suits import SuitAction
from artifacts.power.events.tracker import SHIELD
from artifacts.power.inputs import PelletRef, ShieldRef, SuitRef
from artifacts.power.models import TrackedShield
from artifacts.power.rules import shields
from artifacts.power.rules.armor import Action
from artifacts.power.rules.shields import Phase, Shield
from campaign.core.inputs import Choice, Count, Die, ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import register
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About, Audience, NewState, Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Invalid, Refusal


class Handling(StrEnum):
    SWITCH_ON = "switch_on"
    SWITCH_OFF = "switch_off"
    NEW_BATTERY = "new_battery"
    POPPER_PELLET = "popper_pellet"
    REMOVE = "remove"


HANDLED = {
    Handling.SWITCH_ON: Phrase("shield.on", "{shield:shield} was switched on"),
    Handling.SWITCH_OFF: Phrase("shield.off", "{shield:shield} was switched off"),
    Handling.NEW_BATTERY: Phrase("shield.battery", "{shield:shield} got a new battery"),
    Handling.POPPER_PELLET: Phrase("shield.pellet", "A popper pellet struck {shield:shield}"),
    Handling.REMOVE: Phrase("shield.removed", "{shield:shield} left the tracker"),
}
HIT = Phrase(
    "shield.hit", "{shield:shield} was hit for {damage:number}: {through:number} got through"
)
BOOSTED = Phrase("shield.boosted", "{shield:shield} was boosted by {steps:step|steps}")
STARTS = Phrase("shield.starts", "{shield:shield} starts the next round at {points:number}")
BURNT_OUT = Phrase("shield.burnt_out", "{shield:shield} burnt out")
CHECK_DUE = Phrase("shield.check_due", "{shield:shield} was overcome, and must make a check")
CHECKED = Phrase("shield.checked", "Reliability check: {roll} against {reliability}")
ROUND_ENDED = Phrase("shield.round_ended", "The round ended")


class ShieldEvent(PowerEvent):
    shield: TrackedShield = ask(ShieldRef)

    def player_may(self, viewer: Viewer) -> bool:
        return facts.runs(viewer, self.shield)

    @property
    def before(self) -> Shield:
        if self.shield.now is None:
            raise Refusal("not_tracked", "That shield is no longer on the tracker.")
        return self.shield.now

    def outcome(self, after: Shield | None, summary: Step, **result: int | None) -> Outcome:
        state, wearer = asdict(after) if after else None, self.shield.character_id
        return Outcome(
            summary=summary,
            states=[SHIELD.becomes(self.shield.id, state)],
            about=[About(wearer)] if wearer else [],
            result={**(state or {}), **result},
        )


@register
class ShieldHit(ShieldEvent):
    """The shield absorbs damage until its points are gone, and the rest reaches the wearer."""

    kind = "shield_hit"
    label = "Hit on a shield"
    path = "shield-hits"

    damage: int = ask(Count, min_value=1)

    def plan(self, scene: Scene) -> Outcome:
        after, through = shields.absorb(self.before, self.damage)
        summary = HIT(shield=self.shield.id, damage=self.damage, through=through)
        return self.outcome(after, summary, through=through)


@register
class ShieldHandling(ShieldEvent):
    """Switch a shield, give it a battery, stick a pellet on it or take it off the tracker."""

    kind = "shield_handling"
    label = "Handle a shield"
    path = "shield-actions"

    handling: Handling = ask(Choice, of=Handling)
    pellet: Artifact | None = ask(
        PelletRef,
        default=None,
        label="The pellet, if one is thrown",
        hint="One of the stack is used up.",
        style={"blank": "None from the inventory"},
    )

    def __post_init__(self) -> None:
        if self.pellet and self.handling != Handling.POPPER_PELLET:
            raise Invalid("pellet", "Leave this empty unless a popper pellet is thrown.")

    def player_may(self, viewer: Viewer) -> bool:
        theirs = self.pellet is None or may_handle(viewer, self.pellet)
        return theirs and super().player_may(viewer)

    def plan(self, scene: Scene) -> Outcome:
        before, after = self.before, None
        match self.handling:
            case Handling.SWITCH_ON:
                after = shields.switch_on(before, scene.rules)
            case Handling.SWITCH_OFF:
                after = shields.switch_off(before)
            case Handling.NEW_BATTERY:
                after = shields.fit_battery(before)
            case Handling.POPPER_PELLET:
                after = shields.attach_pellet(before)
        outcome = self.outcome(after, HANDLED[self.handling](shield=self.shield.id))
        return replace(outcome, states=[*outcome.states, *self._thrown()])

    def _thrown(self) -> list[NewState]:
        if self.pellet is None:
            return []
        if self.pellet.catalog != shields.PELLET:
            raise Refusal("not_a_pellet", "That is not a popper pellet.")
        must_be_ready(self.pellet)
        return stacks.spend(self.pellet, 1).states


@register
class ShieldBoost(ShieldEvent):
    """A regenerating shield regains a step more for each system powered down or point spent."""

    kind = "shield_boost"
    label = "Boost a shield"
    path = "shield-boosts"
    rehearsed = True

    steps: int = ask(Count, default=1, min_value=1, max_value=10)
    suit: Artifact | None = ask(
        SuitRef, default=None, label="Paid by", style={"blank": "Powering other systems down"}
    )

    def player_may(self, viewer: Viewer) -> bool:
        return super().player_may(viewer) and all(each.player_may(viewer) for each in self._draws())

    def plan(self, scene: Scene) -> Outcome:
        after = shields.boost(self.before, self.steps, scene.rules)
        return self.outcome(after, BOOSTED(shield=self.shield.id, steps=self.steps))

    def follow_ups(self, scene: Scene) -> list[Command]:
        return self._draws()

    def _draws(self) -> list[Command]:
        if not self.suit:
            return []
        return [SuitAction(suit=self.suit, use=Action.SHIELD, amount=self.steps, day=self.day)]


@register
class ShieldRound(ShieldEvent):
    """End the round for one shield: it refills, regenerates or makes its reliability check."""

    kind = "shield_round"
    label = "End a shield's round"
    path = "shield-round-ends"

    roll: int | None = ask(
        Die,
        default=None,
        hint="The d100 of a reliability check. Leave it empty to have it rolled.",
    )

    def plan(self, scene: Scene) -> Outcome:
        before, key, roll = self.before, self.shield.id, None
        if shields.needs_check(before, scene.rules):
            roll = scene.dice.roll("reliability", typed=self.roll)
        after = shields.end_round(before, scene.rules, roll)
        if shields.needs_check(after, scene.rules):
            summary = CHECK_DUE(shield=key)
        elif after.phase == Phase.BURNT_OUT:
            summary = BURNT_OUT(shield=key)
        else:
            summary = STARTS(shield=key, points=after.points)
        details = [CHECKED(roll=roll, reliability=before.reliability)] if roll else []
        return replace(self.outcome(after, summary, roll=roll), details=details)


@register
class RoundEnd(PowerEvent):
    """End the round for every shield on the tracker."""

    kind = "round_end"
    label = "End the round"
    path = "round-ends"
    rehearsed = True

    def plan(self, scene: Scene) -> Outcome:
        return Outcome(summary=ROUND_ENDED(), audience=Audience.EVERYONE)

    def follow_ups(self, scene: Scene) -> Iterator[Command]:
        for tracked in facts.all_shields(scene.viewer).values():
            if tracked.now and not tracked.now.at_rest:
                yield ShieldRound(shield=tracked, day=self.day)
