from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.viewer import Viewer
from campaign.requests import facts
from campaign.requests.models import Request


def _state(viewer: Viewer, key: str) -> object:
    return facts.requests(viewer).filter(id=key).values_list("state", "event").first()


watch(Watched("request", _state), Request)
