from copy import copy

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from campaign.core.inputs import fingerprint
from campaign.core.pages.base import CampaignPage
from characters.selectors import onlookers

KEPT_SECONDS = 10  # long enough for every open page to have polled


class SharedPage(CampaignPage):
    """A live page whose refresh is rendered once for all onlookers, who come at the same moment."""

    live = True

    def get(self, request: HttpRequest) -> HttpResponse:
        edition = self.refreshing and onlookers.edition(self.viewer)
        if not edition:
            return super().get(request)
        key = fingerprint([edition, request.get_full_path()])
        content = cache.get_or_set(key, self.content_for_anyone, KEPT_SECONDS)
        return self.render({"content": content}, "characters/shared.html")

    def content_for_anyone(self) -> str:
        """With no user, seat or CSRF token at hand, so that nobody's own can get into it."""
        page = copy(self)
        page.viewer = page.oneself = onlookers.newcomer(self.viewer)
        alone = {"shell": "characters/shared_shell.html", "request": self.request}
        return render_to_string(self.template_name, page.frame() | page.context() | alone)
