from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from campaign.core.signals import event_amended
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.requests import facts
from campaign.requests.models import Request


def _state(viewer: Viewer, key: str) -> object:
    return facts.requests(viewer).filter(id=key).values_list("state", "event").first()


def _follow_amendment(old: Event, new: Event, **_: object) -> None:
    Request.objects.filter(event=old).update(event=new)


watch(Watched("request", _state), Request)
event_amended.connect(_follow_amendment)
