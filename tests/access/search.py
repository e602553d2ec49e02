from tests.access import PLAYER, Route

ROUTES = {"search": Route(PLAYER), "api-search": Route(PLAYER)}
