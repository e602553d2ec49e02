"""What the change log says of the GM's own tables."""

from artifacts.materiel import selectors
from artifacts.materiel.models import OwnTable
from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer


def _table(viewer: Viewer, key: str) -> object:
    return selectors.tables(viewer)[key] if viewer.is_gm else None


watch(Watched("materiel_table", _table), OwnTable, "key")
