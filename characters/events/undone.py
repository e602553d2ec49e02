"""How a character's life and membership read in the preview of a void or an amendment."""

from campaign.core.journal.undoing import InWords, reads
from campaign.core.viewer import Viewer
from characters.events.life import FATE, RITE
from characters.events.membership import MEMBERSHIP
from characters.selectors.party import profiles


@reads(FATE, RITE, MEMBERSHIP)
def _character(viewer: Viewer, key: str) -> InWords | None:
    if (profile := profiles(viewer).get(key)) is None:
        return None
    home = profile.community and f"{'secretly ' * profile.secret}of {profile.community.name}"
    state = [
        "in play" if profile.active else profile.state,
        "" if profile.adult else "a child",
        home or "a wanderer",
        f"with {profile.cover.name} as a cover" if profile.cover else "",
    ]
    return InWords(profile.name, ", ".join(filter(None, state)))
