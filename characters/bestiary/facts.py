from campaign.core.prepared import rows_of
from campaign.core.viewer import Viewer, per_campaign
from campaign.rules.alphabet import alphabetical
from characters.bestiary.models import Creature


@per_campaign
def all_creatures(viewer: Viewer) -> dict[str, Creature]:
    rows = sorted(rows_of(Creature, viewer), key=lambda each: (alphabetical(each.name), each.id))
    return {each.id: each for each in rows}
