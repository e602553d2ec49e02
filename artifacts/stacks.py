"""What a plan can do to a stack. It never has to know which lots that is made of."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from artifacts import facts
from artifacts.lots import DERIVED, IDENTIFIED, STACK
from artifacts.merging import find_of
from artifacts.models import FIGURES, Artifact
from artifacts.rules.catalog import CatalogEntry
from campaign.core.journal.commands import Scene
from campaign.core.journal.planning import must_come_last
from campaign.core.viewer import Viewer
from campaign.models import new_id
from campaign.rules.outcomes import NewState
from campaign.rules.refusals import Refusal
from characters.models import Character

_COPIED = (
    *FIGURES,
    *DERIVED,
    *("catalog", "first_name", "category", "caliber", "adventure_id", "found_day", "loan_id"),
    "made_for_id",
)


class Move(NamedTuple):
    """What a plan does to stacks. Its `states` go into the outcome."""

    id: str  # of the stack that the items are now in, or were taken from
    quantity: int
    states: list[NewState]


def must_be_last(scene: Scene, *keys: str, whole: bool = False) -> None:
    """A plan reads a stack as it is today, so it asks first that nothing later has changed it.

    That others were taken since is no matter, unless none is left or it wants the `whole` stack.
    """
    reads = [
        STACK.becomes(stack.lots[0].id, {} if whole or not stack.quantity else {"took": 0})
        for stack in map(facts.all_stacks(scene.viewer).__getitem__, keys)
    ]
    must_come_last(scene, reads)


def count(stack: Artifact, quantity: int | None = None, *, by: Character | None = None) -> int:
    """How many are taken: all, unless a number is given. `by` may take the party's or their own."""
    if not stack.quantity:
        raise Refusal("not_held", "None of it is left.")
    if by and stack.holder_id not in (None, by.id):
        raise Refusal("not_held", f"Somebody else holds it. It must be handed to {by} first.")
    if quantity and quantity > stack.quantity:
        raise Refusal("not_held", f"The stack holds only {stack.quantity:,}.")
    return quantity or stack.quantity


def drawn(stack: Artifact, quantity: int) -> Iterator[tuple[Artifact, int]]:
    """The lots that so many come from, and how many from each."""
    for lot in stack.lots:
        if some := min(lot.quantity, quantity):
            quantity -= some
            yield lot, some


def spend(stack: Artifact, quantity: int | None = None, *, by: Character | None = None) -> Move:
    """Take some out of play, which is not done with what is borrowed."""
    taken = count(stack, quantity, by=by)
    must_be_owned(stack)
    return take(stack, taken)


def take(stack: Artifact, quantity: int | None = None) -> Move:
    """Take some off a stack. The id of a lot that runs out leads to those that are left."""
    taken = count(stack, quantity)
    then = stack.lots[-1].id if taken < stack.quantity else ""
    states = [_took(lot, some, then) for lot, some in drawn(stack, taken)]
    return Move(stack.id, taken, states)


def alter(stack: Artifact, quantity: int | None = None, **changes: Any) -> Move:
    """Change the `holder_id`, `traits` or conditions of some. Less than all become a new stack."""
    taken = count(stack, quantity)
    moves = []
    for lot, some in drawn(stack, taken):
        own = dict(changes)
        if "traits" in own:
            own["traits"] = _laid_over(lot.traits, stack.traits, own["traits"])
        # What was taken from a lot goes back to it at a void, so it must stay as those left it.
        in_place = some == lot.quantity and not lot.drawn_on
        moves.append(
            Move(lot.id, some, [STACK.becomes(lot.id, own)])
            if in_place
            else split(lot, some, **own)
        )
    key = stack.id if taken == stack.quantity else moves[0].id
    return Move(key, taken, [state for move in moves for state in move.states])


def split(lot: Artifact, quantity: int, **changes: Any) -> Move:
    """Some of one lot become a lot of their own."""
    new = make(copy_of(lot) | changes | {"quantity": quantity})
    return Move(new.id, quantity, [_took(lot, quantity, new.id), *new.states])


def copy_of(lot: Artifact) -> dict[str, Any]:
    """The fields of a new lot that came out of this one."""
    return {name: getattr(lot, name) for name in _COPIED} | {"split_from_id": lot.id}


def _took(lot: Artifact, quantity: int, then: str) -> NewState:
    last = then and quantity == lot.quantity
    return STACK.becomes(lot.id, {"took": quantity, **({"then": then} if last else {})})


def _laid_over(own: Any, before: Any, after: Any) -> Any:
    """`own`, with what changed from `before` to `after`. Lots that are alike may keep secrets."""
    if not (isinstance(own, dict) and isinstance(before, dict) and isinstance(after, dict)):
        return after
    kept = {name: value for name, value in own.items() if name in after or name not in before}
    return kept | {
        name: _laid_over(own.get(name), before.get(name, {}), value)
        for name, value in after.items()
        if name not in before or before[name] != value
    }


def make(fields: Mapping[str, Any]) -> Move:
    """A new stack with these fields of Artifact. Voiding its event empties it."""
    key, quantity = new_id(), fields.get("quantity", 1)
    made = {**fields, "quantity": 0}
    return Move(key, quantity, [STACK.becomes(key, {"made": made, "quantity": quantity})])


def identify(viewer: Viewer, stack: Artifact) -> list[NewState]:
    """To know one is to know all that were found with it, however they were shared out since."""
    lots = facts.all_lots(viewer)
    find = find_of(stack.lots[0], lots)
    return [
        STACK.becomes(key, IDENTIFIED)
        for key, lot in lots.items()
        # The GM may have made one of them something else.
        if not lot.identified and lot.name == stack.name and find_of(lot, lots) == find
    ]


def figures_of(entry: CatalogEntry) -> dict[str, Any]:
    """The fields of a stack that a catalog entry fills."""
    figures = {name: getattr(entry, name) for name in FIGURES}
    return figures | {"catalog": entry.key, "tags": list(entry.tags)}


def must_be_owned(stack: Artifact) -> None:
    if stack.loan_id:
        raise Refusal("borrowed", "It is borrowed, and can only go back to its lender.")


def must_be_unused(stack: Artifact) -> None:
    if any(lot.traits for lot in stack.lots):
        words = "Its cells, supplies or wear would not fit another entry. Add that as new loot."
        raise Refusal("in_use", words)
