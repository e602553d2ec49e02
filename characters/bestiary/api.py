from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.output import Id, Texts
from campaign.core.api.resources import Deletable
from campaign.core.api.schema import endpoint
from campaign.core.api.tokens import through
from campaign.core.selectors import table
from campaign.rules.refusals import Invalid
from characters.bestiary import services
from characters.bestiary.inputs import CreatureFields, Fight, Pasted, Source
from characters.bestiary.models import Creature
from characters.bestiary.selectors import CreatureRef, KnownCreature


class CreatureSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    hit_dice = serializers.CharField(allow_null=True)
    hit_points = serializers.IntegerField(allow_null=True)
    kind = serializers.CharField()
    alliance = Id(allow_null=True)
    gm_note = serializers.CharField()


class CreaturesAddedSerializer(serializers.Serializer):
    added = Texts()
    already_there = Texts(help_text="Names that the bestiary had. They are left as they were.")


class CreatureApi(Deletable):
    """The bestiary is for GMs only."""

    gives, takes = CreatureSerializer, CreatureFields
    ref = CreatureRef
    gm_only = True

    def current(self, thing: KnownCreature) -> dict[str, Any]:
        """Hit dice replace hit points, and the other way round."""
        current, sent, either = (
            super().current(thing),
            self.request.data,
            ("hit_dice", "hit_points"),
        )
        replaced = isinstance(sent, dict) and any(sent.get(name) for name in either)
        return current | dict.fromkeys(either if replaced else ())

    def save(self, typed: Any, thing: Any = None) -> Creature:
        return services.save_creature(self.viewer, typed, thing and thing.id)

    def remove(self, thing: KnownCreature) -> None:
        services.delete_creature(self.viewer, thing.id)


class PasteApi(CampaignApi):
    @endpoint(takes=Pasted, gives=CreaturesAddedSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Add creatures from rows of text. If one row cannot be read, none is added."""
        done = services.paste_creatures(self.viewer, self.body(Pasted).rows)
        return self.show(CreaturesAddedSerializer, done, 201)


class FromFightApi(CampaignApi):
    @endpoint(takes=Fight, gives=CreaturesAddedSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Add the named foes of a combat or a negotiation."""
        done = services.save_foes(self.viewer, self.body(Fight).event)
        return self.show(CreaturesAddedSerializer, done, 201)


class CopyApi(CampaignApi):
    @endpoint(takes=Source, gives=CreaturesAddedSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Add the creatures of another campaign that you run, and that your token reaches."""
        key = self.body(Source).campaign
        for seated in table.viewers_of(self.user):
            source = through(self.token, seated)
            if source.campaign.id == key and source.is_gm and self.token.reaches(key):
                done = services.copy_creatures(self.viewer, source)
                return self.show(CreaturesAddedSerializer, done, 201)
        raise Invalid("campaign", "You run no such campaign.")
