from campaign.core.inputs.fields import label_of
from campaign.core.viewer import Viewer
from campaign.rules.searching import Query
from campaign.search.sources import Found, among, source
from characters.bestiary.selectors import creatures


@source
def _creatures(viewer: Viewer, query: Query) -> list[Found]:
    known = ((each, label_of(each.kind), [each.gm_note]) for each in creatures(viewer).values())
    return among(query, "creature", known)
