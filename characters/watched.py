"""What the change log says of characters. The journal adds those whose ledgers change."""

from typing import NamedTuple

from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer
from campaign.models import Event
from characters import facts
from characters.models import Character
from characters.rules.membership import Belonging
from characters.selectors import party
from characters.selectors.missions import missions
from characters.selectors.party import Profile


class Seen(NamedTuple):
    profile: Profile
    start: Belonging


def _character(viewer: Viewer, key: str) -> Seen | None:
    if key not in party.names(viewer):
        return None
    first = [each.belonging for each in facts.all_memberships(viewer)[key][:1]] or [Belonging()]
    return Seen(party.profile(viewer, key), party.known_belonging(viewer, key, *first))


def _ripples(before: Seen | None, after: Seen | None) -> bool:
    """A name is in every story. A membership, or a new player, opens or closes old ledgers."""
    if before is None or after is None or before.start != after.start:
        return True
    return any(
        getattr(before.profile, name) != getattr(after.profile, name)
        for name in ("name", "belonging", "sees_private", "hidden")
    )


CHARACTER = Watched("character", _character, _ripples)
watch(CHARACTER, Character)
watch(
    Watched("mission", lambda viewer, key: missions(viewer).get(key)),
    Event,
    only=lambda event: event.kind == "award" and event.adventure_id is not None,
)
