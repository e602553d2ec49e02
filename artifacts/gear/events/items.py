"""Getting gear, stowing it, and the Wear that it takes."""

from collections.abc import Iterator, Sequence
from typing import Any

from artifacts import stacks
from artifacts.facts import all_stacks, may_handle
from artifacts.gear import facts
from artifacts.gear.events.base import GearEvent
from artifacts.gear.facts import TRAIT, Piece
from artifacts.gear.inputs import GearRow
from artifacts.gear.rules.ratings import in_words
from artifacts.inputs import ArtifactRef
from artifacts.models import Artifact
from campaign.core.inputs import Count, Flag, Rows, ask
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.registry import follows, register
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About, Audience, Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.refusals import Refusal
from campaign.table.events import ClockMove
from characters.inputs import CharacterRef
from characters.models import Character
from characters.selectors import secrets

MOST_ROWS = 50
TAGS = {"weapons": ["weapon"], "vehicles": ["vehicle"]}  # by which caches and fuel know them

EQUIPPED = Phrase("gear.equipped", "{holder:holder} took on new gear")
NEW_GEAR = Phrase("gear.new", "{count:times}{name}: {category}, Caliber {caliber:roman}")
STOWED = Phrase("gear.stowed", "{holder:holder} stowed {count:times}{item:artifact}")
READIED = Phrase("gear.readied", "{holder:holder} readied {count:times}{item:artifact}")
REPAIRED = Phrase("gear.repaired", "{item:artifact} is down to {wear:number} Wear")
WORN = Phrase("gear.worn", "{holder:holder} was overloaded in {categories}: +{days:number} Wear")
NOW_WORN = Phrase("gear.now_worn", "{count:times}{item:artifact}: now {wear:number} Wear")


class GearRef(ArtifactRef):
    def lists(self, viewer: Viewer, stack: Artifact) -> bool:
        return facts.piece(stack) is not None


def _gear(stack: Artifact) -> Piece:
    if gear := facts.piece(stack):
        return gear
    raise Refusal(
        "not_gear", "Gear has a category and a Caliber, is identified, and is not borrowed."
    )


def _alter(stack: Artifact, quantity: int | None = None, **changes: Any) -> stacks.Move:
    traits = stack.traits | {TRAIT: stack.traits.get(TRAIT, {}) | changes}
    return stacks.alter(stack, quantity, traits=traits)


def _outcome(holder: str | None, summary: Step, moves: list[stacks.Move], **more: Any) -> Outcome:
    """Whatever counts as gear is open to all who know of its holder."""
    return Outcome(
        summary=summary,
        states=[state for move in moves for state in move.states],
        about=[About(holder)] if holder else [],
        audience=Audience.MENTIONED if holder else Audience.EVERYONE,
        **more,
    )


@register
class Equipping(GearEvent):
    """Add ordinary gear to an inventory. It has no value until the GM gives it one."""

    kind = "equipping"
    label = "Add gear"
    path = "equippings"

    character: Character | None = ask(
        CharacterRef, default=None, label="For", style={"blank": "The party"}
    )
    items: Sequence[GearRow] = ask(Rows, of=GearRow, most=MOST_ROWS)

    def player_may(self, viewer: Viewer) -> bool:
        return self.character is None or secrets.plays(viewer, self.character.id)

    def plan(self, scene: Scene) -> Outcome:
        holder = self.character.id if self.character else None
        made = [
            stacks.make({"holder_id": holder, "tags": TAGS.get(row.category, []), **vars(row)})
            for row in self.items
        ]
        details = [
            NEW_GEAR(
                count=row.quantity,
                name=row.name,
                category=in_words(row.category),
                caliber=row.caliber,
            )
            for row in self.items
        ]
        result = {"artifacts": [move.id for move in made]}
        return _outcome(holder, EQUIPPED(holder=holder), made, details=details, result=result)


@register
class Stowing(GearEvent):
    """Stowed gear counts against nobody and gains no Wear. Either way it takes an hour or more."""

    kind = "stowing"
    label = "Stow or ready"
    path = "stowings"

    artifact: Artifact = ask(GearRef)
    quantity: int | None = ask(Count, default=None, min_value=1, style={"placeholder": "All"})
    stowed: bool = ask(Flag, default=True, label="Stow it (or else ready it)")

    def player_may(self, viewer: Viewer) -> bool:
        return may_handle(viewer, self.artifact)

    def plan(self, scene: Scene) -> Outcome:
        stack, holder = self.artifact, self.artifact.holder_id
        if _gear(stack).stowed == self.stowed:
            state = "stowed" if self.stowed else "ready"
            raise Refusal(f"already_{state}", f"It is {state} already.")
        move = _alter(stack, self.quantity, stowed=self.stowed)
        phrase = STOWED if self.stowed else READIED
        summary = phrase(holder=holder, count=move.quantity, item=stack.id)
        return _outcome(holder, summary, [move], result={"artifact": move.id})


@register
class WearRemoval(GearEvent):
    """Remove Wear from every item of a stack."""

    kind = "wear_removal"
    label = "Remove Wear"
    path = "wear-removals"

    artifact: Artifact = ask(GearRef)
    wear: int | None = ask(
        Count, default=None, min_value=1, label="Wear to remove", style={"placeholder": "All"}
    )

    def plan(self, scene: Scene) -> Outcome:
        stack, worn = self.artifact, _gear(self.artifact).wear
        if not worn or (self.wear or 0) > worn:
            raise Refusal("not_worn", f"It has {worn:,} Wear to remove.")
        left = worn - (self.wear or worn)
        summary = REPAIRED(item=stack.id, wear=left)
        return _outcome(stack.holder_id, summary, [_alter(stack, wear=left)], result={"wear": left})


@register
class Wear(GearEvent):
    """Days end with a category over its capacity."""

    kind = "wear"
    label = "Wear"

    character: Character | None = ask(CharacterRef, default=None)
    days: int = ask(Count)

    def plan(self, scene: Scene) -> Outcome:
        holder = self.character.id if self.character else None
        items = facts.wearing(scene.viewer, self.character)
        moves, details = [], []
        for item in items:
            stack = all_stacks(scene.viewer)[item.key]
            wear = _gear(stack).wear + self.days
            moves.append(_alter(stack, wear=wear))
            details.append(NOW_WORN(count=stack.quantity, item=stack.id, wear=wear))
        categories = list(dict.fromkeys(in_words(item.category) for item in items))
        summary = WORN(holder=holder, categories=categories, days=self.days)
        return _outcome(holder, summary, moves, details=details)


@follows(ClockMove)
def wear_out(scene: Scene, move: ClockMove) -> Iterator[Command]:
    days = move.day - scene.event.result["from"]
    if scene.rules.gear_points and days > 0:
        for holder in (*facts.in_play(scene.viewer), None):
            if facts.wearing(scene.viewer, holder):
                yield Wear(character=holder, days=days)
