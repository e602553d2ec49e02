"""The address of every page and API read of a campaign."""

from tests.access import GM, routes
from tests.test_access import endpoints, spread


def addresses(campaign, *, gm, api=False, most=1):
    """Up to `most` for each route that this seat may read, by the route's name."""
    listed = routes()
    for endpoint in endpoints():
        route = listed[endpoint.name]
        if endpoint.is_api == api and route.read and (gm or route.read != GM):
            urls = [endpoint.url(campaign, each) for each in route.arguments(campaign)]
            yield from ((endpoint.name, url) for url in (spread(urls, most) if urls else ()))
