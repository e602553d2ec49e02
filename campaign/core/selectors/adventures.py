"""Everyone knows of an adventure once it has started. Its drafts are the GM's."""

from dataclasses import dataclass

from campaign.core.facts import all_adventures
from campaign.core.selectors import Known, places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer, per_viewer
from campaign.models import Listing


@dataclass(frozen=True)
class KnownAdventure(Known):
    route = "adventure"

    patron: KnownCommunity | None
    planned: bool
    closed_day: int | None
    gm_note: str

    @property
    def closed(self) -> bool:
        return self.closed_day is not None

    @property
    def under_way(self) -> bool:
        return not (self.planned or self.closed)


@per_viewer
def adventures(viewer: Viewer) -> Listing[KnownAdventure]:
    return all_adventures(viewer).shown(
        lambda each: KnownAdventure(
            id=each.id,
            campaign_id=each.campaign_id,
            name=each.name,
            patron=places.known(viewer, each.patron_id),
            planned=each.planned,
            closed_day=each.closed_day,
            gm_note=each.gm_note if viewer.sees_secrets else "",
        ),
        only=lambda each: viewer.sees_secrets or not each.planned,
    )
