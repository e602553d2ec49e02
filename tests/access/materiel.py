from artifacts.models import Artifact
from characters.models import Character
from tests.access import GM, PLAYER, USER, Route, each


def a_table(campaign):
    return [("type",)]


ROUTES = {
    "api-materiel": Route(write=USER),
    "caches": Route(GM),
    "materiel-tables": Route(GM),
    "materiel-table": Route(GM, GM, a_table),
    "api-materiel-tables": Route(GM),
    "api-materiel-table": Route(GM, GM, a_table),
    "api-artifact-materiel": Route(PLAYER, None, each(Artifact, "created_at")),
    "api-programmes": Route(PLAYER, None, each(Character, "name")),
}
