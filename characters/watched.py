"""What the change log says of characters. The journal adds those whose ledgers change."""

from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer
from characters.models import Character
from characters.selectors import party
from characters.selectors.party import Profile


def _character(viewer: Viewer, key: str) -> Profile | None:
    return party.profile(viewer, key) if key in party.names(viewer) else None


def _ripples(before: Profile | None, after: Profile | None) -> bool:
    """A name is in every story. A membership, or a new player, opens or closes old ledgers."""
    if before is None or after is None:
        return True
    return any(
        getattr(before, name) != getattr(after, name)
        for name in ("name", "belonging", "sees_private")
    )


CHARACTER = Watched("character", _character, _ripples)
watch(CHARACTER, Character)
