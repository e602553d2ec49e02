"""What the change log says of alliances' terms and of ladders of NPCs."""

from alliances.facts import all_terms
from alliances.models import Alliance, NpcLadder
from alliances.selectors.alliances import alliance, npc_ladder
from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.selectors import places
from campaign.core.viewer import Viewer


def _terms(viewer: Viewer, key: str) -> object:
    whole = key in places.alliances(viewer) and key in all_terms(viewer)
    return alliance(viewer, key).terms if whole else None


def _ladder(viewer: Viewer, key: str) -> object:
    return npc_ladder(viewer, key) if places.known(viewer, key) else None


watch(Watched("alliance", _terms), Alliance, "community_id")
watch(Watched("npc_ladder", _ladder), NpcLadder, "community_id")
