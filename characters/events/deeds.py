"""What combats, negotiations and awards share: who hears of them."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from campaign.core.inputs import Flag, Many, ask
from campaign.core.inputs.refs import CommunityRef
from campaign.core.journal.commands import Deed, Scene
from campaign.core.selectors.adventures import KnownAdventure, adventures
from campaign.core.viewer import Viewer
from campaign.models import Community
from campaign.rules.limits import COMMUNITIES_PER_EVENT
from campaign.rules.outcomes import About
from campaign.rules.phrases import Phrase, Step
from characters import facts
from characters.events import habits
from characters.models import Character
from characters.rules.deeds import credited
from characters.rules.membership import Belonging

UNHEARD = Phrase("gets_nothing", "Nothing for {characters:character}: no community hears of it.")
GONE = Phrase("not_active", "No longer in play: {characters:character}.")


class HeardDeed(Deed):
    party_field: ClassVar[str] = "participants"
    previews_in_public = True

    communities: Sequence[Community] | None = ask(
        Many,
        of=CommunityRef,
        most=COMMUNITIES_PER_EVENT,
        default=None,
        label="Who hears of it",
        style={"widget": "hearers"},
    )
    credit_own: bool = ask(Flag, default=True, label="Each one's own community hears of it too")
    credit_patron: bool = ask(
        Flag,
        default=False,
        hint="With `communities`: the adventure's patron too, whoever that is when it closes.",
        style={"widget": "hidden"},
    )

    @property
    def told(self) -> list[str]:
        """The communities that hear of it, besides each doer's own."""
        told = [community.id for community in self.communities or ()]
        patron = self.adventure.patron_id if self.adventure else None
        if patron and (self.communities is None or self.credit_patron):
            told.insert(0, patron)
        return told

    def ledgers(self, scene: Scene, character: Character) -> tuple[Belonging, list[str]]:
        """Their membership on the deed's day, and the communities that credit them."""
        belonging = facts.belonging_at(scene.viewer, character, scene.moment)
        return belonging, credited(belonging, self.told, credit_own=self.credit_own)

    def about(self, scene: Scene, doers: Sequence[Character]) -> list[About]:
        """A deed is as secret as its doers' standings with those who hear of it."""
        heard = {each.id: self.ledgers(scene, each)[1] for each in doers}
        # Unheard is private, so that a wanderer's looks like a secret member's with no cover.
        return [About(who, where) for who in heard for where in heard[who]] + [
            About(who, private=True) for who in heard if not heard[who]
        ]

    def warnings(self, scene: Scene, earners: Sequence[Character]) -> list[Step]:
        unheard = [each.id for each in earners if not self.ledgers(scene, each)[1]]
        gone = [each.id for each in earners if not facts.in_play_on(scene.viewer, each, scene.day)]
        return [say(characters=who) for say, who in ((UNHEARD, unheard), (GONE, gone)) if who]

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        here = habits.here_tonight(viewer, adventure)
        return {cls.party_field: here, "communities": _patron_of(adventure)}

    @classmethod
    def reopened(cls, viewer: Viewer, stored: dict[str, Any]) -> dict[str, Any]:
        """A form has no way to say "the patron", so it ticks the patron by name."""
        if stored["communities"] is not None and not stored.get("credit_patron"):
            return stored
        patron = _patron_of(adventures(viewer).get(stored["adventure"]))
        ticked = dict.fromkeys([*patron, *(stored["communities"] or ())])
        return stored | {"communities": list(ticked), "credit_patron": False}

    @classmethod
    def as_meant(cls, viewer: Viewer, typed: Mapping[str, Any]) -> Mapping[str, Any]:
        """Unless the patron was unticked, a form means whoever is the patron at the close."""
        adventure = adventures(viewer).get(typed.get("adventure", ""))
        patron, ticked = _patron_of(adventure), typed.get("communities")
        if adventure is None or ticked is None or not set(patron) <= set(ticked):
            return typed
        others = [each for each in ticked if each not in patron]
        return {**typed, "communities": others or None, "credit_patron": bool(others)}


def _patron_of(adventure: KnownAdventure | None) -> list[str]:
    return [adventure.patron.id] if adventure and adventure.patron else []
