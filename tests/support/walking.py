"""For the tests that walk every route: what the routes are, and who asks them."""

import json
import math
from dataclasses import dataclass

from django.conf import settings
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from campaign.accounts.services import issue_token
from tests.access import GM, routes
from tests.support.table import user

SIGN_IN = "sent to sign in"


@dataclass
class Endpoint:
    name: str
    pattern: str
    view: object

    @property
    def is_api(self):
        return self.pattern.startswith("api/v1/")

    @property
    def in_campaign(self):
        return "<slug:campaign_id>" in self.pattern

    @property
    def writes(self):
        """The methods that change something. A page has only POST."""
        if not self.is_api:
            return ["POST"]
        handled = getattr(self.view, "actions", None) or dir(self.view.cls)
        return [m for m in ("POST", "PUT", "PATCH", "DELETE") if m.lower() in handled] or ["POST"]

    def url(self, campaign, arguments):
        return reverse(self.name, args=[campaign.id] * self.in_campaign + list(arguments))


def endpoints(resolver=None, prefix=""):
    for each in (resolver or get_resolver()).url_patterns:
        if isinstance(each, URLResolver):
            yield from endpoints(each, prefix + str(each.pattern))
        else:
            yield Endpoint(each.name, prefix + str(each.pattern), each.callback)


class Visitor:
    """Has both a session and a token. Whatever it does is rolled back."""

    def __init__(self, name, **token_limits):
        self.client, self.headers, self.session = Client(raise_request_exception=False), {}, ""
        self.told = {}
        if name:
            self.client.force_login(user(name))
            self.session = self.client.cookies[settings.SESSION_COOKIE_NAME].value
            _, token = issue_token(user=user(name), name="t", **token_limits)
            self.headers["Authorization"] = f"Bearer {token}"

    def send(self, method, url, body=None):
        self.client.cookies.clear()
        self.client.cookies[settings.SESSION_COOKIE_NAME] = self.session
        is_json = url.startswith("/api/") and method != "GET"
        sent = json.dumps(body or {}) if is_json else ""
        with transaction.atomic():
            answer = self.client.generic(
                method, url, sent, "application/json", headers=self.headers
            )
            transaction.set_rollback(True)
        return answer

    def statuses(self, methods, urls):
        return (self.status(method, url) for url in urls for method in methods)

    def status(self, method, url):
        """Asked once: nothing is kept, so a repeat would get the same answer."""
        if (method, url) not in self.told:
            answer = self.send(method, url)
            asked_to_sign_in = answer.get("Location", "").startswith("/sign-in/?next=")
            self.told[method, url] = SIGN_IN if asked_to_sign_in else answer.status_code
        return self.told[method, url]


def spread(urls, most=3):
    """A few from all along the list, since like things lie together."""
    return urls[:: math.ceil(len(urls) / most)]


def addresses(campaign, *, gm, api=False, most=1):
    """Up to `most` for each route that this seat may read, by the route's name."""
    listed = routes()
    for endpoint in endpoints():
        route = listed[endpoint.name]
        if endpoint.is_api == api and route.read and (gm or route.read != GM):
            urls = [endpoint.url(campaign, each) for each in route.arguments(campaign)]
            yield from ((endpoint.name, url) for url in (spread(urls, most) if urls else ()))


def descendants(cls):
    return {each for child in cls.__subclasses__() for each in {child, *descendants(child)}}
