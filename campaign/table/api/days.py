from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.output import NamedEventSerializer
from campaign.core.api.schema import endpoint
from campaign.table.inputs.days import RightDay
from campaign.table.services.days import correct_day


class CorrectedDaySerializer(serializers.Serializer):
    day = serializers.IntegerField(help_text="Today, once it is corrected.")
    wrong = serializers.IntegerField(help_text="The day that was mistyped.")
    right = serializers.IntegerField(help_text="The day that was meant.")
    count = serializers.IntegerField(help_text="How many events move.")
    events = NamedEventSerializer(many=True, help_text="The first 20, with their new days.")


class DayCorrectionApi(CampaignApi):
    previews = True

    @endpoint(takes=RightDay, gives=CorrectedDaySerializer, previews=True, tags=["events"])
    def post(self, request: Request) -> Response:
        """Correct a mistyped day. What was recorded since moves too, and keeps its points."""
        day = self.body(RightDay).day

        def corrected(*, preview: bool = True) -> Response:
            return self.show(CorrectedDaySerializer, correct_day(self.viewer, day, preview=preview))

        if not self.previewing:
            self.must_match(corrected)
        return corrected(preview=self.previewing)
