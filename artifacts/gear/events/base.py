from django.db.models import QuerySet

from artifacts.gear.models import Outfit
from campaign.core.journal.commands import Command
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.viewer import Viewer
from campaign.models import Link
from campaign.rules.house_rules import HouseRules


def _outfit_subject(field: str) -> Subject:
    def rebuild(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
        Outfit.objects.update_or_create(
            campaign=viewer.campaign, character_id=key, defaults={field: last_state(history, {})}
        )

    return Subject(field, rebuild)


LOADOUT = _outfit_subject("loadout")
CASH = _outfit_subject("cash")


class GearEvent(Command):
    """The small traffic of Gear Points, which a player may undo."""

    minor = True
    player_may_void = True
    previews_in_public = True

    @classmethod
    def enabled(cls, rules: HouseRules) -> bool:
        return rules.gear_points
