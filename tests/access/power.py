from artifacts.models import Artifact
from tests.access import PLAYER, USER, Route, each

suits = each(Artifact, "created_at", traits__has_key="suit")

ROUTES = {
    "shields": Route(PLAYER),
    "suit": Route(PLAYER, arguments=suits),
    "api-shields": Route(PLAYER),
    "api-suits": Route(PLAYER),
    "api-suit": Route(PLAYER, arguments=suits),
    "api-rules-shields": Route(write=USER),
}
