from dataclasses import replace

from rest_framework import exceptions, parsers, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.api.base import CampaignApi
from campaign.core.api.output import AmountField, Id
from campaign.core.api.parsers import JSONParser
from campaign.core.api.schema import endpoint
from campaign.core.api.stories import SideSerializer
from campaign.core.inputs import parse
from characters.sheets.files.grid import TooLarge
from characters.sheets.inputs import Sheet, sheet_from
from characters.sheets.services.importing import OpenedSheet


class SheetTooLarge(exceptions.APIException):
    status_code = 413
    default_code = "too_large"


class SheetRemarkSerializer(serializers.Serializer):
    row = serializers.IntegerField(allow_null=True)
    column = serializers.CharField(allow_null=True)
    detail = serializers.CharField()


class SheetQuestionSerializer(serializers.Serializer):
    key = serializers.CharField()
    text = serializers.CharField()
    options = serializers.DictField(child=serializers.CharField())
    answer = serializers.CharField(allow_null=True, help_text="Null while it must be answered.")


class SheetChangeSerializer(serializers.Serializer):
    character_name = serializers.CharField()
    community_name = serializers.CharField()
    before = SideSerializer()
    after = SideSerializer()


class SheetEntrySerializer(serializers.Serializer):
    row = serializers.IntegerField()
    status = serializers.CharField(help_text="`new`, `already_there` or `changed`.")
    day = serializers.IntegerField()
    character_name = serializers.CharField()
    community_name = serializers.CharField()
    points = AmountField()
    rank = serializers.IntegerField(allow_null=True, help_text="Of an opening balance.")
    reason = serializers.CharField(help_text="As players will read it.")
    gm_note = serializers.CharField()
    was = serializers.CharField(help_text="What a changed one takes the place of.")


class ImportSerializer(serializers.Serializer):
    event = Id(allow_null=True, help_text="Void this to undo it. Null if nothing was recorded.")
    problems = SheetRemarkSerializer(many=True, source="findings.problems")
    questions = SheetQuestionSerializer(many=True, source="findings.asked")
    notes = SheetRemarkSerializer(many=True, source="findings.notes")
    new_characters = serializers.ListField(child=serializers.CharField(), source="characters")
    new_communities = serializers.ListField(child=serializers.CharField(), source="communities")
    recorded = serializers.IntegerField(help_text="How many awards, balances, rites and fates.")
    amended = serializers.IntegerField(help_text="How many earlier awards it corrects.")
    repeated = serializers.ListField(
        child=serializers.IntegerField(), help_text="The rows that are in the campaign already."
    )
    clock = serializers.IntegerField(allow_null=True, help_text="The day that it moves to.")
    changes = SheetChangeSerializer(many=True)
    rows = SheetEntrySerializer(many=True, source="entries", help_text="Only a preview lists them.")


class ImportsApi(CampaignApi):
    parser_classes = [JSONParser, parsers.MultiPartParser]
    takes_uploads = True
    previews = True

    @endpoint(takes=Sheet, gives=ImportSerializer, status=201, previews=True)
    def post(self, request: Request) -> Response:
        """Import a roster or an award log: all of it or none. With nothing new in it, 200."""
        sent = request.data
        sheet = parse(Sheet, sent.dict() if hasattr(sent, "dict") else sent)
        name, data = sheet_from(sheet.file, sheet.text)
        try:
            opened = OpenedSheet(self.viewer, name, data, sheet.answers or {})
        except TooLarge as error:
            raise SheetTooLarge(error.detail) from None
        if self.previewing:
            return self.show(ImportSerializer, opened.preview())
        report = opened.bring_in()
        return self.show(
            ImportSerializer, replace(report, entries=()), 201 if report.is_news else 200
        )
