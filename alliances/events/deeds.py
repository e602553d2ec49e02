"""What recruitments, treatments and radiation checks share: only an alliance hears of them."""

from collections.abc import Iterable
from typing import Any, ClassVar

from alliances.facts import perks_of
from alliances.rules.perk_kinds import PerkKind
from alliances.selectors.alliances import members_with
from campaign.core.journal.commands import Deed, Scene
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.rules.outcomes import About, NewLine, Outcome
from campaign.rules.phrases import Phrase
from characters import facts
from characters.models import Character
from characters.rules.deeds import ExplainedPoints, settled

UNREWARDED = Phrase("unrewarded", "No alliance of {character:character} rewards this.")


class MembersDeed(Deed):
    doer_field: ClassVar[str]
    rewarded_by: ClassVar[tuple[PerkKind, ...]]

    @classmethod
    def offered(cls, viewer: Viewer) -> bool:
        return bool(members_with(viewer, *cls.rewarded_by))

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        return {cls.doer_field: next(iter(members_with(viewer, *cls.rewarded_by)), None)}

    def rewarding(self, scene: Scene, doer: Character) -> list[str]:
        """Those of their own communities that care, on the deed's day: a cover may, too."""
        own = facts.belonging_at(scene.viewer, doer, scene.moment).own
        return [each for each in own if perks_of(scene.viewer, each).has(*self.rewarded_by)]

    def outcome(
        self,
        scene: Scene,
        doer: Character,
        earned: Iterable[tuple[str, ExplainedPoints]],
        **rest: Any,
    ) -> Outcome:
        """With no line it is private, or its absence from a journal would point at a secret."""
        lines = []
        for community, amount in earned:
            rounded = settled(amount.points, amount.steps, scene.rules.rounding)
            lines.append(NewLine(doer.id, community, rounded.points, rounded.steps))
        if lines:
            return Outcome(lines=lines, **rest)
        warnings = [UNREWARDED(character=doer.id)]
        return Outcome(about=[About(doer.id, private=True)], warnings=warnings, **rest)
