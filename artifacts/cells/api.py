"""Reading the power in a stack."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from artifacts.cells import selectors
from campaign.core.api.base import CampaignApi
from campaign.core.api.schema import endpoint


class FittingSetSerializer(serializers.Serializer):
    cell = serializers.CharField()
    count = serializers.IntegerField()
    shots = serializers.IntegerField(allow_null=True)


class CellSerializer(serializers.Serializer):
    kind = serializers.CharField()
    packaging = serializers.CharField()
    size = serializers.IntegerField()
    endless = serializers.BooleanField()
    percent = serializers.IntegerField(help_text="Its charge, rounded up.")


class ArtifactCellsSerializer(serializers.Serializer):
    fits = FittingSetSerializer(many=True)
    plug = serializers.BooleanField(source="needs.plug")
    cell = CellSerializer(allow_null=True, help_text="The cell that it is, or that is in it.")
    loaded = serializers.IntegerField(help_text="How many of that cell are in it.")
    rounds = serializers.IntegerField()
    rounds_when_full = serializers.IntegerField(source="needs.rounds")
    shots = serializers.IntegerField(allow_null=True, help_text="Null is unlimited.")


class CellsApi(CampaignApi):
    """What fits an identified artifact, and what is in it."""

    @endpoint(gives=ArtifactCellsSerializer)
    def get(self, request: Request, id: str) -> Response:
        return self.show(ArtifactCellsSerializer, selectors.power(self.viewer, id))
