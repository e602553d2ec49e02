from alliances.facts import perks_of
from campaign.core.journal.commands import Scene
from campaign.rules.outcomes import NewLine
from campaign.rules.points import round_half_up
from characters.facts import belonging_at
from characters.models import Character


def for_keeping_loot(scene: Scene, taker: Character, kept: int) -> list[NewLine]:
    """What that loses. A cover minds too, or the missing line would give a secret member away."""
    rounding = scene.rules.rounding
    return [
        NewLine(taker.id, alliance, round_half_up(-penalty.points, rounding), [penalty.reason])
        for alliance in belonging_at(scene.viewer, taker, scene.moment).own
        if (penalty := perks_of(scene.viewer, alliance).keeping_loot(kept))
    ]
