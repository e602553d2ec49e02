from campaign.core.journal.commands import Command
from campaign.rules.house_rules import HouseRules


class PowerEvent(Command):
    """The small traffic of armor and shields, which a player may undo."""

    minor = True
    player_may_void = True
    previews_in_public = True

    @classmethod
    def enabled(cls, rules: HouseRules) -> bool:
        return rules.power_points
