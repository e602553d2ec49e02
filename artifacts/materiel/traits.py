"""What a stack keeps about materiel, and the stack that a find becomes."""

from typing import Any

from artifacts.cells import traits as cells
from artifacts.cells.rules.cells import Cell
from artifacts.materiel.rules import storing
from artifacts.materiel.rules.finds import Find, Target
from artifacts.materiel.rules.supplies import Supply, Tank
from artifacts.models import Artifact
from artifacts.rules.catalog import CATALOG
from campaign.rules.limits import NAME_LENGTH
from campaign.rules.points import round_half_up


def kept(stack: Artifact) -> dict[str, Any]:
    """A `supply`, or else the `tank` and the `programmes` installed."""
    return dict(stack.traits.get("materiel", {}))


def with_kept(stack: Artifact, **changes: Any) -> dict[str, Any]:
    return {**stack.traits, "materiel": kept(stack) | changes}


def supply_of(stack: Artifact) -> Supply | None:
    stored = kept(stack).get("supply")
    return storing.supply_of(stored) if stored else None


def tank_of(stack: Artifact) -> Tank | None:
    stored = kept(stack).get("tank")
    return Tank(**stored) if stored else None


def programmes_of(stack: Artifact) -> list[str]:
    return list(kept(stack).get("programmes", ()))


def model_of(stack: Artifact) -> str:
    """Not its id, which changes when a stack is split."""
    return stack.catalog if stack.catalog in CATALOG else stack.name.casefold()


def target_of(stack: Artifact) -> Target:
    return Target(model_of(stack), stack.name, tuple(stack.tags), cells.needs_of(stack))


def new_stack(find: Find) -> dict[str, Any]:
    if isinstance(find.thing, Cell):
        fields = cells.new_cells(find.thing)
        for name in ("value_points", "price"):
            fields[name] = fields[name] and round_half_up(fields[name] * find.value_times)
        fields["description"] = f"{find.description} {fields['description']}".strip()
    else:
        fields = {
            "name": find.name[:NAME_LENGTH],
            "appearance": "a sealed packet of the Ancients",
            "description": find.description,
            "traits": {"materiel": {"supply": storing.as_json(find.thing)}},
        }
    return fields | {"quantity": find.quantity}
