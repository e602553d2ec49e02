from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.schema import endpoint
from campaign.core.inputs import Name, Shape, ask
from campaign.core.stories.feed import changes_after


class FeedQuery(Shape):
    after: str = ask(Name, default="", hint="The last answer's `cursor`. Leave it out to begin.")


class StaleSerializer(serializers.Serializer):
    type = serializers.CharField(
        help_text="`event`, `character`, `community` and so on. `everything` says to start over."
    )
    id = serializers.CharField(allow_null=True, help_text="Read it again. A 404 means it is gone.")


class FeedSerializer(serializers.Serializer):
    results = StaleSerializer(many=True)
    cursor = serializers.CharField()
    more = serializers.BooleanField(help_text="Whether to ask again at once.")


class ChangesApi(CampaignApi):
    @endpoint(gives=FeedSerializer, query=FeedQuery, operation_id="changes_list")
    def get(self, request: Request) -> Response:
        """What has changed since a cursor, among the things that you may see."""
        return self.show(FeedSerializer, changes_after(self.viewer, self.query(FeedQuery).after))
