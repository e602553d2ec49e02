"""Reading the power in a stack."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from artifacts.cells import selectors
from artifacts.cells.selectors import supplies
from artifacts.rules.purses import PARTY
from campaign.core.api.base import CampaignApi
from campaign.core.api.output import Id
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
    broadcast = serializers.BooleanField(source="needs.broadcast", help_text="It can use that.")
    supply = serializers.CharField(
        allow_null=True, help_text="`broadcast` or `generator`, if it now runs on one."
    )
    base = serializers.CharField(allow_null=True, help_text="Where it was left. Null is carried.")
    on = serializers.BooleanField()
    lit = serializers.BooleanField(help_text="Its S-cells get their daily light.")
    lamprey = serializers.BooleanField(help_text="A disk is stuck to it: it runs at half power.")
    fuel_until = serializers.IntegerField(
        allow_null=True, help_text="A generator's first day without fuel."
    )
    flat_on = serializers.ListField(
        child=serializers.IntegerField(), help_text="For a GM: the days on which its cells go flat."
    )


class PlantSerializer(serializers.Serializer):
    artifact = serializers.CharField()
    name = serializers.CharField()
    turn_in = serializers.CharField(allow_null=True, help_text="If the community was given it.")
    gives = serializers.CharField(help_text="`broadcast` or `generator`.")
    running = serializers.BooleanField()
    until = serializers.IntegerField(allow_null=True, help_text="Its first day without fuel.")


class PowerSupplySerializer(serializers.Serializer):
    base = Id(allow_null=True, help_text="Null is the party.")
    broadcast = serializers.BooleanField()
    generated = serializers.BooleanField()
    plants = PlantSerializer(many=True)
    artifacts = serializers.ListField(
        child=Id(), source="things", help_text="Left there, and taking power."
    )


class SuppliesApi(CampaignApi):
    @endpoint(gives=PowerSupplySerializer, paged=True)
    def get(self, request: Request) -> Response:
        """What powers the party, and each base."""
        sites = supplies.everywhere(self.viewer)
        page = self.paging().of_list(sites, lambda site: site.base.id if site.base else PARTY)
        return self.show_page(PowerSupplySerializer, page)


class CellsApi(CampaignApi):
    """What fits an identified artifact, and what is in it."""

    @endpoint(gives=ArtifactCellsSerializer)
    def get(self, request: Request, id: str) -> Response:
        return self.show(ArtifactCellsSerializer, selectors.power(self.viewer, id))
