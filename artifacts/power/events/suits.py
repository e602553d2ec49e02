"""Powered armor: fitting its cell, drawing on it and recharging it."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from artifacts import stacks
from artifacts.cells.events.handling import must_be_ready, outcome_of
from artifacts.facts import all_stacks, may_handle
from artifacts.gear.facts import is_stowed
from artifacts.models import Artifact
from artifacts.power.events.base import PowerEvent
from artifacts.power.facts import TRAIT, could_be_a_suit, suit_of
from artifacts.power.inputs import ArmorRef, AtomicCellRef, SuitRef
from artifacts.power.rules import armor
from artifacts.power.rules.armor import ATOMIC_CELL, Action, Suit
from campaign.core.inputs import Choice, Count, Flag, ask
from campaign.core.inputs.fields import label_of
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import follows, register
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import NewState, Outcome
from campaign.rules.phrases import Phrase, Step, say
from campaign.rules.refusals import Refusal
from campaign.table.events import ClockMove

HOW_TO_GET_ONE = "The catalog has no suits: the GM adds one under Artifacts, and tags it armor."

FITTED = Phrase("suit.fitted", "{item:artifact} got a new atomic cell")
DREW = Phrase("suit.drew", "{item:artifact}: {use} for {points:point|points}, {left} left")
PUT_ON = Phrase("suit.put_on", "{item:artifact} is in use")
PUT_AWAY = Phrase("suit.put_away", "{item:artifact} is shut down")
RECHARGES = Phrase("suit.recharges", "{item:artifact} started to recharge to {capacity}")
DAYS = Phrase("suit.days", "{item:artifact} is at {points} of {capacity} after {days:day|days}")
RECHARGING = Phrase("suit.recharging", "It is recharging, and powers nothing until it is full.")
OLD_CORE = Phrase("suit.old_core", "Its core has had {days:day|days} of use: time for a new cell.")
EARLY = Phrase(
    "suit.early_recharge",
    "Less than half is drained, so this costs capacity for good: {before} becomes {after}.",
)


def _outcome(stack: Artifact, suit: Suit, summary: Step, details: Sequence[Step] = ()) -> Outcome:
    """One suit of a stack is left in this state."""
    traits = stack.traits | {TRAIT: asdict(suit)}
    move = stacks.alter(stack, 1, traits=traits, powered=suit.powered)
    details = [*details, *([RECHARGING()] if suit.recharging else [])]
    result = {"suit": move.id, **asdict(suit)}
    return outcome_of([stack], summary, [move], details=details, result=result)


@register
class ArmorCell(PowerEvent):
    """Fit a full atomic cell to a suit of powered armor. An old one is thrown away."""

    kind = "armor_cell"
    label = "Fit an atomic cell"
    path = "armor-cells"

    artifact: Artifact = ask(ArmorRef, label="Suit", hint=HOW_TO_GET_ONE)
    cell: Artifact | None = ask(
        AtomicCellRef,
        default=None,
        hint="It is used up.",
        style={"blank": "None from the inventory", "players_must": True},
    )

    def player_may(self, viewer: Viewer) -> bool:
        both = (self.artifact, self.cell)
        return all(each is not None and may_handle(viewer, each) for each in both)

    def plan(self, scene: Scene) -> Outcome:
        if not could_be_a_suit(self.artifact):
            raise Refusal("not_a_suit", f"That is not powered armor. {HOW_TO_GET_ONE}")
        fitted = _outcome(self.artifact, Suit(), FITTED(item=self.artifact.id))
        return replace(fitted, states=[*fitted.states, *self._used_up()])

    def _used_up(self) -> list[NewState]:
        if self.cell is None:
            return []
        if self.cell.catalog != ATOMIC_CELL:
            raise Refusal("wrong_cell", "Powered armor takes an atomic cell.")
        if not self.cell.powered:
            raise Refusal("not_powered", "That cell is drained.")
        must_be_ready(self.cell)
        return stacks.spend(self.cell, 1).states


class SuitEvent(PowerEvent):
    suit: Artifact = ask(SuitRef)

    def player_may(self, viewer: Viewer) -> bool:
        return may_handle(viewer, self.suit)

    def before(self, viewer: Viewer) -> Suit:
        if is_stowed(viewer, self.suit):
            raise Refusal("stowed", "The suit is stowed. Ready it first.")
        return Suit(**self.suit.traits[TRAIT])


@register
class SuitAction(SuitEvent):
    """Spend power points on an action."""

    kind = "suit_action"
    label = "Use powered armor"
    path = "suit-actions"

    use: Action = ask(Choice, of=Action, label="Action")
    amount: int = ask(
        Count,
        default=1,
        min_value=1,
        hint="Attacks, turns, jumps, rounds or shots. For a load, the distance in feet.",
    )

    def plan(self, scene: Scene) -> Outcome:
        if not self.suit.functional:
            raise Refusal("not_functional", "The suit does not work.")
        points = armor.cost(self.use, self.amount)
        after = armor.draw(self.before(scene.viewer), points)
        use = label_of(self.use).lower()
        summary = DREW(item=self.suit.id, use=use, points=points, left=after.points)
        return _outcome(self.suit, after, summary)


@register
class SuitUse(SuitEvent):
    """A suit in use draws a point a day, and its core ages. One that is shut down does neither."""

    kind = "suit_use"
    label = "Start or shut down a suit"
    path = "suit-uses"

    in_use: bool = ask(Flag, default=True)

    def plan(self, scene: Scene) -> Outcome:
        after = replace(self.before(scene.viewer), in_use=self.in_use)
        return _outcome(self.suit, after, (PUT_ON if self.in_use else PUT_AWAY)(item=self.suit.id))


@register
class SuitRecharge(SuitEvent):
    """The cell regains 25 points a day, and powers nothing until it is full."""

    kind = "suit_recharge"
    label = "Recharge a suit"
    path = "suit-recharges"

    accept_loss: bool = ask(Flag, default=False, label="Even if that costs capacity")

    def plan(self, scene: Scene) -> Outcome:
        before = self.before(scene.viewer)
        after = armor.start_recharge(before)
        loss = armor.recharge_loss(before)
        early = EARLY(before=before.capacity, after=after.capacity)
        if loss and not self.accept_loss:
            raise Refusal("early_recharge", f"{say(early)} Accept that to go on.")
        outcome = _outcome(self.suit, after, RECHARGES(item=self.suit.id, capacity=after.capacity))
        return replace(outcome, warnings=[early] if loss else [])


@register
class SuitDays(SuitEvent):
    """Days pass for a suit that is in use or recharging."""

    kind = "suit_days"
    label = "Armor's daily draw"

    days: int = ask(Count)

    def plan(self, scene: Scene) -> Outcome:
        after = armor.days_pass(self.before(scene.viewer), self.days)
        summary = DAYS(
            item=self.suit.id, points=after.points, capacity=after.capacity, days=self.days
        )
        details = [OLD_CORE(days=after.core_age)] if after.core_is_old else []
        return _outcome(self.suit, after, summary, details)


@follows(ClockMove)
def run_suits(scene: Scene, move: ClockMove) -> Iterator[Command]:
    days = move.day - scene.event.result["from"]
    if scene.rules.power_points and days > 0:
        for stack in all_stacks(scene.viewer).values():
            suit = suit_of(stack)
            running = suit and (suit.in_use or suit.recharging)
            if running and stack.quantity and not is_stowed(scene.viewer, stack):
                yield SuitDays(suit=stack, days=days)
