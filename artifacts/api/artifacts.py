"""Artifacts and the catalog."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from artifacts.inputs import (
    ArtifactFields,
    ArtifactRef,
    EditedArtifact,
    EntryFields,
    NewArtifact,
    Search,
)
from artifacts.models import Artifact, OwnEntry
from artifacts.rules.catalog import CatalogEntry
from artifacts.selectors import catalog, holdings
from artifacts.selectors.holdings import Holding
from artifacts.services.artifacts import (
    VALUES,
    add_artifact,
    delete_artifact,
    edit_artifact,
    save_entry,
)
from campaign.core.api.output import AmountField, Texts
from campaign.core.api.resources import Deletable, ResourceApi
from campaign.core.inputs import Shape
from campaign.core.inputs.refs import start_of_edit
from campaign.core.inputs.shapes import serializer_for


class FiguresSerializer(serializers.Serializer):
    name = serializers.CharField(required=False)
    description = serializers.CharField(required=False)
    tags = Texts(required=False)
    tech_level = serializers.IntegerField(required=False, allow_null=True)
    complexity = serializers.IntegerField(required=False, allow_null=True)
    value_points = AmountField(required=False, allow_null=True)
    value_ranks = serializers.IntegerField(required=False, allow_null=True)
    price = AmountField(required=False, allow_null=True, help_text="Null is priceless.")
    gm_note = serializers.CharField(required=False, help_text="For a GM only.")


class ArtifactSerializer(FiguresSerializer):
    """For a player, one that is not identified has only the required fields."""

    id = serializers.CharField()
    ids = Texts(help_text="Every id that finds this stack. Like things merge, and keep theirs.")
    marks = Texts(help_text="What tells it from its like, in words: `stowed`, `40% charged`.")
    known_as = serializers.CharField(help_text="Its name or, until that is known, its appearance.")
    appearance = serializers.CharField()
    quantity = serializers.IntegerField()
    holder = serializers.CharField(allow_null=True, help_text="Null is the party.")
    identified = serializers.BooleanField()
    loan = serializers.CharField(allow_null=True)
    adventure = serializers.CharField(allow_null=True)
    catalog = serializers.CharField(required=False, allow_null=True)
    functional = serializers.BooleanField(required=False)
    powered = serializers.BooleanField(required=False)
    has_ammunition = serializers.BooleanField(required=False)
    category = serializers.CharField(required=False)
    caliber = serializers.IntegerField(required=False, allow_null=True)

    def to_representation(self, instance: Holding) -> dict[str, Any]:
        told = vars(instance) | {
            "known_as": instance.name,
            "ids": holdings.ids_of(self.context["viewer"], instance.id),
            "marks": [mark.words for mark in instance.marks],
        }
        del told["name"]
        if instance.gm_note is None:
            del told["gm_note"]
        if instance.known:
            told |= vars(instance.known)
        shown = super().to_representation(told)
        return {name: value for name, value in shown.items() if name in told}


class CellSetSerializer(serializers.Serializer):
    cell = serializers.CharField()
    count = serializers.IntegerField()
    shots = serializers.IntegerField(allow_null=True, help_text="Null if they are not counted.")


class CatalogEntrySerializer(FiguresSerializer):
    key = serializers.CharField()
    section = serializers.CharField()
    appearance = serializers.CharField()
    cells = CellSetSerializer(many=True)
    screens = serializers.ListField(child=serializers.IntegerField())
    foe_kind = serializers.CharField(allow_null=True, help_text="A war machine's, in a combat.")
    retired = serializers.BooleanField()


class FiguresApi(ResourceApi):
    def edited(self, thing: Holding | CatalogEntry) -> Shape:
        now, sent = self.current(thing), self.request.data
        if isinstance(sent, dict) and any(sent.get(name) is not None for name in VALUES):
            now |= dict.fromkeys(VALUES)  # a new value replaces the old, of either kind
        return self.body(self.takes, over=now)


class CatalogApi(FiguresApi):
    """The catalog. A GM adds entries and edits those; a player reads what has been identified."""

    gives, takes = CatalogEntrySerializer, EntryFields

    def things(self) -> Mapping[str, CatalogEntry]:
        return catalog.entries(self.viewer)

    @extend_schema(parameters=[serializer_for(Search)])
    def list(self, request: Request) -> Response:
        found = catalog.search(self.viewer, self.query(Search).q)
        return self.show_page(self.gives, self.paging().of_list(found, attrgetter("key")))

    def save(self, typed: Any, thing: Any = None) -> OwnEntry:
        return save_entry(
            self.viewer, typed, thing and catalog.own_entry(self.viewer, thing.key).key
        )


class ArtifactApi(FiguresApi, Deletable):
    """Stacks of artifacts. The list has those that are held; one that is used up has quantity 0."""

    gives, takes, takes_new = ArtifactSerializer, EditedArtifact, NewArtifact
    ref = ArtifactRef

    def current(self, thing: Holding) -> dict[str, Any]:
        return start_of_edit(self.viewer, ArtifactFields, ArtifactRef, thing.id)

    def list(self, request: Request) -> Response:
        return self.show_page(self.gives, self.paging().of_list(holdings.held(self.viewer)))

    def save(self, typed: Any, thing: Any = None) -> Artifact:
        if thing:
            return edit_artifact(self.viewer, typed, thing.id, kept=self.request.data.keys())
        return add_artifact(self.viewer, typed, cleared=self.request.data.keys() - {"name"})

    def remove(self, thing: Holding) -> None:
        delete_artifact(self.viewer, thing.id)
