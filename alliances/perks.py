from collections.abc import Mapping

from campaign.viewer import Viewer
from characters.rules.perks import Perks


def perks_by_community(viewer: Viewer) -> Mapping[str, Perks]:
    return {}
