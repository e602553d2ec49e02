from dataclasses import replace

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.accounts import links
from campaign.core.api.base import CampaignApi
from campaign.core.api.schema import endpoint
from campaign.search.inputs import Words
from campaign.search.selectors import search


class FoundSerializer(serializers.Serializer):
    type = serializers.CharField(help_text="`character`, `artifact`, `event`, `rule` and so on.")
    id = serializers.CharField()
    title = serializers.CharField()
    snippet = serializers.CharField(help_text="Plain text: where it matched, or what it is.")
    url = serializers.CharField(help_text="Its page.")


class SearchApi(CampaignApi):
    @endpoint(gives=FoundSerializer, query=Words, paged=True, operation_id="search")
    def get(self, request: Request) -> Response:
        """What has all of these words, among what you may read: up to ten of each type."""
        found = [
            replace(each, url=links.absolute(request, each.url))
            for each in search(self.viewer, self.query(Words).q)
        ]
        page = self.paging().of_list(found, lambda each: f"{each.type}-{each.id}")
        return self.show_page(FoundSerializer, page)
