"""What a stack keeps about materiel, and the stack that a find becomes."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from artifacts.cells import traits as cells
from artifacts.cells.rules.cells import Cell
from artifacts.materiel.rules import storing
from artifacts.materiel.rules.finds import Find, Target
from artifacts.materiel.rules.supplies import Supply, Tank
from artifacts.merging import Mark, Trait
from artifacts.models import MADE_FOR, Artifact
from artifacts.rules.catalog import CATALOG
from campaign.core.viewer import Viewer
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
    """Not its id, which changes when a stack is split, nor a name that it was given later."""
    homemade = stack.first_name or stack.name
    return stack.catalog if stack.catalog in CATALOG else homemade.casefold()


def _marks(viewer: Viewer, stack: Artifact) -> Iterator[Mark]:
    if (tank := tank_of(stack)) and tank.left:
        yield Mark(f"fuel for {tank.left:,} {tank.unit}")
    yield from map(Mark, programmes_of(stack))


Trait("materiel", lambda lot: json.dumps(kept(lot), sort_keys=True), _marks)


def target_of(stack: Artifact) -> Target:
    return Target(model_of(stack), stack.name, tuple(stack.tags), cells.needs_of(stack))


def new_stack(find: Find, unknown: Artifact | None = None) -> dict[str, Any]:
    """If it was found with something `unknown`, it refers to that and does not hold its name."""
    if unknown and (named := f" for {unknown.name}") in f"{find.name}\n{find.description}":
        name, words = (
            each.replace(named, f" for {MADE_FOR}") for each in (find.name, find.description)
        )
        return new_stack(replace(find, name=name, description=words)) | {"made_for_id": unknown.id}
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
