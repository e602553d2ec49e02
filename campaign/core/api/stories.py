"""An event, as the API gives it."""

from rest_framework import serializers

from campaign.core.api.output import AmountField, Id, ProblemSerializer, Texts
from campaign.core.stories.story import Story
from campaign.models import EventState

STATES = [EventState.DRAFT.value, EventState.POSTED.value, EventState.VOID.value]


class EventLineSerializer(serializers.Serializer):
    character = serializers.CharField()
    community = serializers.CharField()
    points = AmountField()
    steps = Texts()


class SideSerializer(serializers.Serializer):
    rank = serializers.IntegerField()
    points = AmountField()


class ChangeSerializer(serializers.Serializer):
    character = serializers.CharField()
    community = serializers.CharField()
    before = SideSerializer()
    after = SideSerializer()


class UndoneSerializer(serializers.Serializer):
    name = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()


class FollowUpSerializer(serializers.Serializer):
    id = serializers.CharField(allow_null=True, help_text="Null in a preview.")
    kind = serializers.CharField()
    day = serializers.IntegerField()
    state = serializers.ChoiceField(STATES)
    summary = serializers.CharField()
    details = Texts()
    lines = EventLineSerializer(many=True, help_text="A follow-up's are left out of a list.")
    result = serializers.DictField()


class EventSerializer(FollowUpSerializer):
    adventure = Id(allow_null=True)
    changes = ChangeSerializer(
        many=True,
        help_text="From just before its own lines to just after, as the ledgers stand now. "
        "A draft's are what a close would make.",
    )
    today = ChangeSerializer(
        many=True, help_text="In the answer to a write or a preview: how today's standings move."
    )
    warnings = ProblemSerializer(many=True)
    follow_ups = FollowUpSerializer(many=True, help_text="For a void: what else was voided.")
    recorded_by = serializers.CharField()
    recorded_at = serializers.SerializerMethodField()
    void_reason = serializers.CharField()
    replaces = serializers.CharField(allow_null=True, help_text="The event that this amends.")
    replaced_lines = EventLineSerializer(many=True, help_text="The lines which that one had.")
    amend_reason = serializers.CharField()
    replaced_by = serializers.CharField(allow_null=True, help_text="The event that amended this.")
    undone = UndoneSerializer(
        many=True, help_text="In the answer to a void or an amendment: what else it changes."
    )
    input = serializers.DictField(allow_null=True, help_text="For a GM only.")
    rolls = serializers.ListField(child=serializers.DictField(), help_text="For a GM only.")
    gm_note = serializers.CharField(help_text="For a GM only.")

    def get_recorded_at(self, story: Story) -> str | None:
        return story.recorded_at.isoformat(timespec="seconds") if story.recorded_at else None
