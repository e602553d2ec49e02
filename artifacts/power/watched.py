"""What the change log says of suits and shields."""

from artifacts.facts import one_row
from artifacts.models import Artifact
from artifacts.power import selectors
from artifacts.power.models import TrackedShield
from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer


def _suit(viewer: Viewer, key: str) -> selectors.Armor | None:
    stack = one_row(viewer, Artifact, key) if viewer.campaign.house_rules.power_points else None
    return selectors.armor_of(viewer, stack) if stack else None


watch(Watched("suit", _suit), Artifact)
watch(Watched("shield", selectors.shield), TrackedShield)
