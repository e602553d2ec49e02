"""The reader's time zone, which a browser says in a cookie. The API's times stay in UTC."""

from functools import cache
from zoneinfo import available_timezones

_zones = cache(available_timezones)


def known_zone(name: str | None) -> str:
    return name if name and name in _zones() else "UTC"
