from tests.access import ANYONE, Route

ROUTES = {name: Route(ANYONE) for name in ("manifest", "service-worker", "offline")}
