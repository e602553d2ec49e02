"""The GM's own tables. Caches that were kept stay as they were rolled."""

from artifacts.materiel.models import OwnTable
from artifacts.materiel.rules.tables import TABLES, read_rows, replaced
from campaign.core.locking import locked
from campaign.core.viewer import Viewer


def replace_table(viewer: Viewer, key: str, rows: str) -> None:
    """Giving the published rows goes back to the published table."""
    viewer.must_be_gm()
    table = replaced(TABLES[key], read_rows(rows))
    with locked(viewer):
        OwnTable.objects.filter(campaign=viewer.campaign, key=key).delete()
        if table.own:
            OwnTable.objects.create(campaign=viewer.campaign, key=key, rows=table.text)
