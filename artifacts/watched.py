"""What the change log says of stacks and of the GM's own catalog entries."""

from artifacts.models import CONDITIONS, FIGURES, Artifact, OwnEntry
from artifacts.selectors import catalog, holdings
from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer


def _stack(viewer: Viewer, key: str) -> object:
    if (stack := holdings.stacks(viewer).get(key)) is None:
        return None
    held = holdings.holding(viewer, stack)
    shown = {*FIGURES, *CONDITIONS} - (set() if viewer.sees_secrets else {"gm_note"})
    return held, held.known and {name: getattr(stack, name) for name in shown}


watch(Watched("artifact", _stack), Artifact)
watch(Watched("catalog", lambda viewer, key: catalog.entries(viewer).get(key)), OwnEntry)
