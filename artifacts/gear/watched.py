"""What the change log says of a character's ratings and cash."""

from artifacts.gear import facts
from artifacts.gear.models import Outfit
from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer
from characters.selectors import party, secrets


def _loadout(viewer: Viewer, key: str) -> object:
    if key not in party.names(viewer):
        return None
    return facts.loadout(viewer, key), secrets.sees_private(viewer, key) and facts.cash(viewer, key)


watch(Watched("loadout", _loadout), Outfit, "character_id")
