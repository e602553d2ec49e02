"""Keeping a cache as the party's loot."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404
from rest_framework.exceptions import ValidationError

from artifacts import stacks
from artifacts.materiel import facts, selectors, traits
from artifacts.materiel.inputs import CacheDice, CachePlace
from artifacts.materiel.rules.caches import Cache, report
from artifacts.materiel.rules.rolling import Roller
from campaign.core.inputs import parse
from campaign.core.journal.commands import Scene, Tab
from campaign.core.journal.happenings import Chapter, Happening
from campaign.core.journal.registry import register
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import Audience, Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid, Refusal

SEEDS = 1_000_000_000

UNROLLED = Phrase("cache.unrolled", "A cache, to be rolled when it is recorded")
FOUND = Phrase("cache.found", "The party found a cache of {type}")
FOUND_WITH = Phrase("cache.found_with", "The party found supplies with {item:artifact}")
FIND = Phrase("cache.find", "{count:times}{name}")
DICE = Phrase("cache.dice", "Rolled: {dice}")


@register
class KeepCache(CachePlace, CacheDice, Happening):
    """Roll a cache that suits the party's weapons and vehicles, and keep it as party loot."""

    kind = selectors.CACHE
    label = "Materiel cache"
    path = "caches"
    chapter = Chapter.FINDS
    if_outdated = (
        "This is not the cache that was shown, or it has been kept since. Nothing was stored."
    )
    tabs = (Tab("Materiel cache"),)

    def plan(self, scene: Scene) -> Outcome:
        cache, roller = self._roll(scene, self.seed)
        if not self.seed and len(roller.dice) > len(self.rolls):
            # The seed is the event's own die, so that an amendment keeps it.
            if (seed := scene.dice.roll("Seed", SEEDS)) is None:
                return Outcome(summary=UNROLLED())
            cache, roller = self._roll(scene, str(seed))

        # Supplies would give away what they are for, so they are as unknown as it is.
        beside = self.found_with
        known = beside is None or (beside.identified and not beside.loan_id)
        where = {"identified": known, "adventure_id": self.adventure and self.adventure.id}
        moves = [
            stacks.make(traits.new_stack(find, None if known else beside) | where)
            for find in cache.finds
        ]
        finds = [FIND(count=find.quantity, name=find.name) for find in cache.finds]
        dice = DICE(dice=[f"{die.purpose.lower()} = {die.value}" for die in roller.dice])
        return Outcome(
            summary=FOUND_WITH(item=beside.id) if beside else FOUND(type=cache.type),
            states=[state for move in moves for state in move.states],
            audience=Audience.EVERYONE,
            details=finds if known else [],
            gm_details=[dice] if known else [*finds, dice],
            result={"artifacts": [move.id for move in moves]},
            gm_result=report(cache, roller),
        )

    def _roll(self, scene: Scene, seed: str) -> tuple[Cache, Roller]:
        roller = self.roller(seed, rolls=self.rolls, tables=selectors.tables(scene.viewer))
        return facts.cache(scene.viewer, roller, self.options, self.found_with), roller

    @classmethod
    def confirms(cls, viewer: Viewer, typed: Mapping[str, Any]) -> object:
        """The same dice give another cache once the party's gear or the tables have changed."""
        try:
            keep = parse(cls, typed, viewer)
            if not keep.seed:
                return None
            roller = keep.roller(keep.seed, rolls=keep.rolls, tables=selectors.tables(viewer))
            beside = keep.found_with.id if keep.found_with else None
            cache = selectors.cache(viewer, roller, keep.options, beside)
        except (ValidationError, Invalid, Refusal, Http404):
            return None
        return selectors.to_keep(viewer, cache, keep.seed).shown

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        return {"adventure": adventure and adventure.id}
