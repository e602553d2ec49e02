"""Rolling a cache without keeping it, reading supplies, and the GM's tables."""

from operator import attrgetter

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from artifacts.materiel import selectors, services
from artifacts.materiel.inputs import CacheDice, TableRows
from artifacts.materiel.rules.caches import report, roll_cache
from artifacts.materiel.rules.tables import TABLES
from campaign.core.api.base import CalculatorApi, CampaignApi
from campaign.core.api.output import Texts
from campaign.core.api.schema import endpoint
from campaign.core.selectors import one
from campaign.models import new_id


class FindSerializer(serializers.Serializer):
    name = serializers.CharField()
    quantity = serializers.IntegerField()
    endless = serializers.BooleanField()
    description = serializers.CharField()


class DieSerializer(serializers.Serializer):
    purpose = serializers.CharField()
    sides = serializers.IntegerField()
    value = serializers.IntegerField()
    result = serializers.CharField()
    choices = Texts(help_text="What each number picks, if it is not rolled on a table.")


class RolledCacheSerializer(serializers.Serializer):
    type = serializers.CharField()
    items = FindSerializer(many=True)
    seed = serializers.CharField()
    rolls = serializers.ListField(
        child=serializers.IntegerField(), help_text="Send these back for the same cache."
    )
    dice = DieSerializer(many=True, help_text="The same rolls, each with its purpose.")


class MaterielTableSerializer(serializers.Serializer):
    key = serializers.CharField()
    name = serializers.CharField()
    own = serializers.BooleanField()
    rows = serializers.CharField(source="text")


class TankSerializer(serializers.Serializer):
    left = serializers.IntegerField()
    full = serializers.IntegerField()
    unit = serializers.CharField()


class StockSerializer(serializers.Serializer):
    id = serializers.CharField(source="holding.id")
    name = serializers.CharField(source="holding.name")


class InstalledSerializer(serializers.Serializer):
    installed = Texts()


class ArtifactMaterielSerializer(InstalledSerializer):
    tank = TankSerializer(allow_null=True)
    repair_bonus = serializers.IntegerField()
    mechanics_repair_bonus = serializers.IntegerField()
    manuals = StockSerializer(many=True)
    parts = StockSerializer(many=True)
    ammunition = StockSerializer(many=True)
    fuel = StockSerializer(many=True)
    programmes = StockSerializer(many=True)


class ArtifactMaterielApi(CampaignApi):
    """What is in an identified artifact, and the party's supplies that fit it."""

    @endpoint(gives=ArtifactMaterielSerializer)
    def get(self, request: Request, id: str) -> Response:
        materiel = selectors.materiel_of(self.viewer, id)
        return self.show(ArtifactMaterielSerializer, materiel)


class ProgrammesApi(CampaignApi):
    """The programmes installed in a character."""

    @endpoint(gives=InstalledSerializer)
    def get(self, request: Request, id: str) -> Response:
        installed = selectors.installed_in(self.viewer, id)
        return self.show(InstalledSerializer, {"installed": installed})


class MaterielApi(CalculatorApi):
    """Roll a cache on the published tables, for no party."""

    @endpoint(takes=CacheDice, gives=RolledCacheSerializer)
    def post(self, request: Request) -> Response:
        typed = self.body(CacheDice)
        roller = typed.roller(typed.seed or new_id(), rolls=typed.rolls)
        return self.show(RolledCacheSerializer, report(roll_cache(roller, typed.options), roller))


class TablesApi(CampaignApi):
    """The materiel tables, as this campaign rolls on them."""

    gm_only = True

    @endpoint(gives=MaterielTableSerializer, paged=True, operation_id="materiel_tables_list")
    def get(self, request: Request) -> Response:
        tables = [*selectors.tables(self.viewer).values()]
        return self.show_page(
            MaterielTableSerializer, self.paging().of_list(tables, attrgetter("key"))
        )


class TableApi(CampaignApi):
    gm_only = True

    @endpoint(gives=MaterielTableSerializer)
    def get(self, request: Request, id: str) -> Response:
        """One materiel table, with its rows."""
        return self.show(MaterielTableSerializer, one(selectors.tables(self.viewer), id))

    @endpoint(takes=TableRows, gives=MaterielTableSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Replace the table for this campaign."""
        table = one(selectors.tables(self.viewer), id)
        typed = self.body(TableRows, over={"rows": table.text})
        services.replace_table(self.viewer, id, typed.rows)
        return self.get(request, id)

    @endpoint(status=204)
    def delete(self, request: Request, id: str) -> Response:
        """Go back to the published table."""
        services.replace_table(self.viewer, id, one(TABLES, id).text)
        return Response(status=204)
