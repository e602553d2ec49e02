from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer
from characters.claims import facts, services
from characters.claims.models import Claim
from characters.signals import given_to_player


def _state(viewer: Viewer, key: str) -> str | None:
    claim = facts.claims(viewer).get(key)
    return claim.state if claim else None


watch(Watched("claim", _state), Claim)
given_to_player.connect(services.settle)
