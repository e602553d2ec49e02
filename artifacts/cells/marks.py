"""When lots are alike in their power, and how it is said that they are not."""

from collections.abc import Hashable, Iterator

from artifacts.cells.rules.cells import DRAINED, FULL
from artifacts.cells.rules.loading import Load, as_the_gm_says, shots_left
from artifacts.cells.traits import (
    base_of,
    basks,
    cell_of,
    has_lamprey,
    is_on,
    kept,
    load_of,
    needs_of,
)
from artifacts.merging import Mark, Trait
from artifacts.models import Artifact
from campaign.core import wording
from campaign.core.viewer import Viewer


def _likeness(lot: Artifact) -> Hashable:
    own = kept(lot)
    # In a borrowed artifact it matters whether the cells are the borrower's.
    whose = own.get("lent") or bool(lot.loan_id and own.get("source"))
    state = is_on(lot), basks(lot), has_lamprey(lot), base_of(lot), own.get("until")
    return cell_of(lot), needs_of(lot), load_of(lot), whose, state


def _marks(viewer: Viewer, stack: Artifact) -> Iterator[Mark]:
    yield from _charge(stack)
    if has_lamprey(stack):
        yield Mark("lamprey disk: half power", "bad")
    if is_on(stack):
        yield Mark("on")
    if basks(stack):
        yield Mark("in daylight")
    if base := base_of(stack):
        yield Mark(f"at {wording.name(viewer, 'base', base)}")


def _charge(stack: Artifact) -> Iterator[Mark]:
    """Nothing is said of a full cell, or of an artifact that is as it came."""
    if cell := cell_of(stack):
        if cell.charge not in (FULL, DRAINED):
            yield Mark(f"{cell.percent}% charged")
        return
    needs, load = needs_of(stack), load_of(stack)
    fresh = as_the_gm_says(Load(), needs, powered=True, has_ammunition=True)
    if needs.sets and load.cell is None:
        yield Mark("no cells")
    elif load.cell and fresh.cell and load.cell.name != fresh.cell.name:
        yield Mark(load.cell.name)
    if load != fresh and (shots := shots_left(load, needs)):
        yield Mark(f"{needs.shots_name}: {shots:,}")


def _has_a_rolled_life(lot: Artifact) -> bool:
    return bool(kept(lot).get("years"))


CELLS = Trait("cells", _likeness, _marks, _has_a_rolled_life)
