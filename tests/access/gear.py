from tests.access import GM, PLAYER, USER, Route
from tests.access.characters import characters

ROUTES = {
    "gear": Route(PLAYER),
    "loadout": Route(PLAYER, arguments=characters),
    "gear-ratings": Route(PLAYER, PLAYER, characters),
    "gear-budget": Route(GM, GM, characters),
    "api-gear": Route(PLAYER),
    "api-loadout": Route(PLAYER, arguments=characters),
    "api-rules-loadouts": Route(write=USER),
}
