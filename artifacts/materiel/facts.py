"""What a cache is rolled for, and what is installed in characters."""

from artifacts.cells import traits as cells
from artifacts.facts import all_lots, all_stacks, may_see
from artifacts.materiel import traits
from artifacts.materiel.rules.caches import Cache, Options, roll_cache, roll_supplies
from artifacts.materiel.rules.finds import Target
from artifacts.materiel.rules.programmes import Programme
from artifacts.materiel.rules.rolling import Roller
from artifacts.models import Artifact
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.viewer import Viewer

# What is installed in a character's brain.
PROGRAMMES = Subject("programmes")


def targets(viewer: Viewer) -> list[Target]:
    """One of each model that the party owns. A cache made for an unknown one would name it."""
    anyone = viewer.as_seat(None)
    owned = [
        traits.target_of(stack)
        for stack in all_stacks(viewer).held()
        if stack.identified and not stack.loan_id and may_see(anyone, stack)
        if not (traits.supply_of(stack) or cells.cell_of(stack))
    ]
    return list({target.model: target for target in owned}.values())


def cache(viewer: Viewer, roller: Roller, options: Options, found_with: Artifact | None) -> Cache:
    if found_with:
        return roll_supplies(roller, options, traits.target_of(found_with))
    return roll_cache(roller, options, targets(viewer))


def installed_in(viewer: Viewer, character: str) -> list[str]:
    ever_found = map(traits.supply_of, all_lots(viewer).values())
    if not any(isinstance(each, Programme) for each in ever_found):
        return []  # which spares most campaigns a query
    return list(last_state(PROGRAMMES.history(viewer, character), ()))
