from artifacts.models import Artifact
from tests.access import GM, PLAYER, Route, each

ROUTES = {
    "api-artifacts": Route(PLAYER, GM),
    "api-artifact": Route(PLAYER, GM, each(Artifact, "created_at")),
}
