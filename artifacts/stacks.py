"""A stack as a subject, and what a plan can do to one.

A link holds only what its event changed. An event that makes a stack has its figures under "made".
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db.models import QuerySet

from artifacts import facts
from artifacts.models import CONDITIONS, FIGURES, Artifact
from artifacts.rules.catalog import CatalogEntry
from campaign.core.journal.commands import Scene
from campaign.core.journal.planning import must_come_last
from campaign.core.journal.subjects import Subject
from campaign.core.viewer import Viewer
from campaign.models import Link, new_id
from campaign.rules.outcomes import NewState
from campaign.rules.refusals import Refusal
from characters.models import Character

_COPIED = (*FIGURES, "catalog", "category", "caliber", "adventure_id", "loan_id")
_DERIVED = ("holder_id", "quantity", "traits", *CONDITIONS)


class Move(NamedTuple):
    """What a plan does to stacks. Its `states` go into the outcome."""

    id: str  # of the stack that the items are now in, or were taken from
    quantity: int
    states: list[NewState]


def must_be_last(scene: Scene, *keys: str) -> None:
    """A plan reads a stack as it is today, so it asks first that nothing later has changed it."""
    must_come_last(scene, [STACK.becomes(key) for key in keys])


def count(stack: Artifact, quantity: int | None = None, *, by: Character | None = None) -> int:
    """How many are taken: all, unless a number is given. `by` may take the party's or their own."""
    if not stack.quantity:
        raise Refusal("not_held", "None of it is left.")
    if by and stack.holder_id not in (None, by.id):
        raise Refusal("not_held", f"Somebody else holds it. It must be handed to {by} first.")
    if quantity and quantity > stack.quantity:
        raise Refusal("not_held", f"The stack holds only {stack.quantity:,}.")
    return quantity or stack.quantity


def spend(stack: Artifact, quantity: int | None = None, *, by: Character | None = None) -> Move:
    """Take some out of play."""
    taken = count(stack, quantity, by=by)
    must_be_owned(stack)
    return Move(stack.id, taken, [STACK.becomes(stack.id, {"quantity": stack.quantity - taken})])


def alter(stack: Artifact, quantity: int | None = None, **changes: Any) -> Move:
    """Change the `holder_id`, `traits` or conditions of some. Less than all become a new stack."""
    taken = count(stack, quantity)
    if taken == stack.quantity:
        return Move(stack.id, taken, [STACK.becomes(stack.id, changes)])
    same = {name: getattr(stack, name) for name in (*_COPIED, *_DERIVED)}
    new = make(same | changes | {"quantity": taken, "split_from_id": stack.id})
    rest = STACK.becomes(stack.id, {"quantity": stack.quantity - taken})
    return Move(new.id, taken, [rest, *new.states])


def make(fields: Mapping[str, Any]) -> Move:
    """A new stack with these fields of Artifact. Voiding its event empties it."""
    key, quantity = new_id(), fields.get("quantity", 1)
    made = {**fields, "quantity": 0}
    return Move(key, quantity, [STACK.becomes(key, {"made": made, "quantity": quantity})])


def identify(viewer: Viewer, stack: Artifact) -> list[NewState]:
    """To know one is to know all that were found with it, however they were shared out since."""
    everything = facts.all_stacks(viewer)

    def find(each: Artifact) -> tuple[str, str]:
        name = each.name  # the GM may have made one of them something else
        while each.split_from_id:
            each = everything[each.split_from_id]
        return each.id, name

    return [
        STACK.becomes(key, {"identified": True})
        for key, each in everything.items()
        if not each.identified and find(each) == find(stack)
    ]


def figures_of(entry: CatalogEntry) -> dict[str, Any]:
    """The fields of a stack that a catalog entry fills."""
    figures = {name: getattr(entry, name) for name in FIGURES}
    return figures | {"catalog": entry.key, "tags": list(entry.tags)}


def must_be_owned(stack: Artifact) -> None:
    if stack.loan_id:
        raise Refusal("borrowed", "It is borrowed, and can only go back to its lender.")


def must_be_unused(stack: Artifact) -> None:
    if stack.traits:
        words = "Its cells, supplies or wear would not fit another entry. Add that as new loot."
        raise Refusal("in_use", words)


def create(viewer: Viewer, **fields: Any) -> Artifact:
    """Store a row, which remembers how it was found."""
    stack = Artifact(campaign=viewer.campaign, **fields)
    stack.found = {name: getattr(stack, name) for name in _DERIVED}
    stack.save(force_insert=True)
    return stack


def _restack(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    links: list[tuple[int, Any]] = list(history.values_list("number", "state"))
    stack = Artifact.objects.filter(id=key).first() or create(viewer, id=key, **links[0][1]["made"])
    state = dict(stack.found)
    for number, changes in links:
        for name in changes.keys() & _DERIVED:
            if number > stack.overruled.get(name, 0):
                state[name] = changes[name]
    Artifact.objects.filter(id=key).update(**state)


STACK = Subject(facts.STACK_SUBJECT, _restack)
