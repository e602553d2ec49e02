from artifacts.models import Artifact, OwnEntry
from characters.models import Character
from tests.access import GM, PLAYER, Route, each

artifacts = each(Artifact, "created_at")
own_entries = each(OwnEntry, "created_at")

ROUTES = {
    "artifacts": Route(PLAYER),
    "artifact": Route(PLAYER, arguments=artifacts),
    "artifact-new": Route(GM, GM),
    "artifact-edit": Route(GM, GM, artifacts),
    "artifact-delete": Route(GM, GM, artifacts),
    "catalog": Route(PLAYER),
    "entry-new": Route(GM, GM),
    "entry-edit": Route(GM, GM, own_entries),
    "api-artifacts": Route(PLAYER, GM),
    "api-artifact": Route(PLAYER, GM, artifacts),
    "api-offers": Route(PLAYER, arguments=artifacts),
    "api-catalog": Route(PLAYER, GM),
    "api-entry": Route(PLAYER, GM, own_entries),
    "api-credit": Route(PLAYER, arguments=each(Character, "created_at")),
    "api-gifts": Route(PLAYER),
    "api-open-loans": Route(PLAYER),
    "api-purses": Route(PLAYER),
}
