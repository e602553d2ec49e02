from tests.access import PLAYER, Route
from tests.access.characters import characters

ROUTES = {
    "portrait": Route(PLAYER, PLAYER, characters),
    "portrait-image": Route(PLAYER, arguments=characters),
    "api-portrait": Route(PLAYER, PLAYER, characters),
}
