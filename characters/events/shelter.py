from collections import Counter
from collections.abc import Sequence
from typing import Any

from campaign.core.inputs import Count, Many, ask
from campaign.core.inputs.refs import BaseRef
from campaign.core.journal.commands import Scene, Tab
from campaign.core.journal.happenings import Happening
from campaign.core.journal.registry import register
from campaign.core.journal.subjects import Subject
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.models import Base
from campaign.rules.outcomes import About, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.time import DAYS_PER_MONTH
from characters import facts
from characters.events import habits
from characters.inputs import CharacterRef
from characters.models import Character
from characters.rules.shelter import free_nights, month_of

STAYED = Phrase("shelter.stayed", "{nights:night|nights} at {base:base}")
FREE = Phrase(
    "shelter.free",
    "{character:character}: {free} free, which leaves {left} of Rank {rank}'s until day {until}",
)
STRANGER = Phrase("shelter.stranger", "{character:character}: not a member, so none is free")
MUST_PAY = Phrase("must_pay", "{character:character} must pay for {nights:night|nights}.")

# What is free goes by the month, so a stay is worked out again when its day is corrected.
STAYS = Subject("stays", chained=False, counts_days=True)


@register
class Shelter(Happening):
    """Nights at a base. Each month, a member has one free for each rank."""

    kind = "shelter"
    label = "Shelter"
    path = "shelters"
    tabs = (Tab("Shelter"),)

    characters: Sequence[Character] = ask(Many, of=CharacterRef, label="Who stays")
    base: Base = ask(BaseRef, label="At")
    nights: int = ask(Count, default=1, min_value=1, max_value=DAYS_PER_MONTH)

    def plan(self, scene: Scene) -> Outcome:
        """What is free gives memberships and ranks away, so only the GM is told."""
        viewer, host, month = scene.viewer, self.base.community_id, month_of(scene.day)
        used: Counter[str] = Counter()
        stays = scene.others(self.kind).filter(day__range=month)
        for stay in stays.values_list("gm_result", flat=True):
            used.update(stay["free_nights"] if stay["community"] == host else {})
        free, told = {}, []
        for each in self.characters:
            member = host in facts.belonging_at(viewer, each, scene.moment).own
            rank = facts.standing_at(viewer, each, host, scene.moment).rank if member else 0
            free[each.id] = free_nights(self.nights, allowance=rank, used=used[each.id])
            left = max(0, rank - used[each.id] - free[each.id])
            figures = {"free": free[each.id], "left": left, "rank": rank, "until": month[1]}
            told.append(
                FREE(character=each.id, **figures) if member else STRANGER(character=each.id)
            )
        return Outcome(
            summary=STAYED(nights=self.nights, base=self.base.id),
            about=[About(each.id, private=True) for each in self.characters],
            states=[STAYS.becomes(host)],
            gm_details=told,
            gm_result={"community": host, "free_nights": free},
            warnings=[
                MUST_PAY(character=who, nights=self.nights - count)
                for who, count in free.items()
                if count < self.nights
            ],
        )

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        here = habits.here_tonight(viewer, adventure)
        return super().suggest(viewer, adventure) | {"characters": here}
