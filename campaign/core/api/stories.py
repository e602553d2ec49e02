"""An event, as the API gives it."""

from rest_framework import serializers

from campaign.core.api.output import AmountField, ProblemSerializer, Texts
from campaign.core.stories.stories import Story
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


class FollowUpSerializer(serializers.Serializer):
    id = serializers.CharField(allow_null=True, help_text="Null in a preview.")
    kind = serializers.CharField(source="event.kind")
    day = serializers.IntegerField(source="event.day")
    state = serializers.ChoiceField(STATES, source="event.state")
    summary = serializers.CharField()
    details = Texts()
    result = serializers.DictField()


class EventSerializer(FollowUpSerializer):
    adventure = serializers.CharField(source="event.adventure_id", allow_null=True)
    lines = EventLineSerializer(many=True)
    changes = ChangeSerializer(many=True, help_text="A draft's are what a close would make.")
    warnings = ProblemSerializer(many=True)
    follow_ups = FollowUpSerializer(many=True, help_text="For a void: what else was voided.")
    recorded_by = serializers.CharField(source="event.recorded_by")
    recorded_at = serializers.SerializerMethodField()
    void_reason = serializers.CharField(source="event.void_reason")
    replaces = serializers.CharField(allow_null=True, help_text="The event that this amends.")
    input = serializers.DictField(allow_null=True, help_text="For a GM only.")
    rolls = serializers.ListField(child=serializers.DictField(), help_text="For a GM only.")
    gm_note = serializers.CharField(help_text="For a GM only.")

    def get_recorded_at(self, story: Story) -> str | None:
        return story.event.recorded_at.isoformat(timespec="seconds") if story.id else None
