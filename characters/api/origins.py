"""A character's start, and correcting it."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.output import Id, NamedEventSerializer
from campaign.core.api.schema import endpoint
from campaign.core.api.stories import ChangeSerializer
from campaign.core.inputs.shapes import as_typed
from characters.api.characters import CharacterSerializer
from characters.inputs import Origin
from characters.selectors.starts import start_of
from characters.services.origins import correct_origin, preview_origin


class StartSerializer(serializers.Serializer):
    community = Id(allow_null=True)
    secret = serializers.BooleanField()
    cover = Id(allow_null=True)
    adult = serializers.BooleanField()


class CorrectedStartSerializer(serializers.Serializer):
    character = CharacterSerializer(help_text="As they are today.")
    changes = ChangeSerializer(many=True)
    made_secret = serializers.ListField(child=Id(), help_text="Standings, by community.")
    made_public = serializers.ListField(child=Id())
    retold = NamedEventSerializer(many=True, help_text="Later moves, which follow the new start.")
    voided = NamedEventSerializer(many=True, help_text="The rite of one who began as an adult.")
    deeds = NamedEventSerializer(many=True, help_text="These keep lines that would have differed.")
    more_deeds = serializers.BooleanField(help_text="Only the latest 200 events were weighed.")


class OriginApi(CampaignApi):
    gm_only = True
    previews = True

    @endpoint(gives=StartSerializer)
    def get(self, request: Request, id: str) -> Response:
        """What a character was before anything was recorded."""
        return self.show(StartSerializer, start_of(self.viewer, id))

    @endpoint(takes=Origin, gives=CorrectedStartSerializer, previews=True)
    def post(self, request: Request, id: str) -> Response:
        """Correct it, as if it had always been so. A field that is left out stays as it is."""
        origin = self.body(Origin, over=self.kept(id))
        act = preview_origin if self.previewing else correct_origin
        return self.show(CorrectedStartSerializer, act(self.viewer, id, origin))

    def kept(self, key: str) -> dict[str, object]:
        start, sent = as_typed(Origin, start_of(self.viewer, key)), self.request.data
        ends_secrecy = isinstance(sent, dict) and sent.get("secret") is False
        return start | {"cover": None} if ends_secrecy else start
