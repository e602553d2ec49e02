"""Everyone knows that an adventure is under way. Its drafts are the GM's."""

from dataclasses import dataclass

from campaign.core.facts import all_adventures
from campaign.core.selectors import Known, places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer, per_viewer


@dataclass(frozen=True)
class KnownAdventure(Known):
    route = "adventure"

    patron: KnownCommunity | None
    closed_day: int | None

    @property
    def closed(self) -> bool:
        return self.closed_day is not None


@per_viewer
def adventures(viewer: Viewer) -> dict[str, KnownAdventure]:
    return {
        key: KnownAdventure(
            id=key,
            campaign_id=each.campaign_id,
            name=each.name,
            patron=places.known(viewer, each.patron_id),
            closed_day=each.closed_day,
        )
        for key, each in all_adventures(viewer).items()
    }
