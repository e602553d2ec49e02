from typing import Any

from django.http import HttpRequest, HttpResponse

from campaign.core.pages.base import CampaignPage
from campaign.search.inputs import Words
from campaign.search.selectors import search


class SearchPage(CampaignPage):
    template_name = "search/search.html"
    title = "Search"

    def context(self) -> dict[str, Any]:
        typed = self.filters(Words)[0].q
        return {"q": typed, "results": search(self.viewer, typed)}

    def get(self, request: HttpRequest) -> HttpResponse:
        as_you_type = request.headers.get("HX-Target") == "found"
        return self.render(self.context(), "search/options.html" if as_you_type else "")
