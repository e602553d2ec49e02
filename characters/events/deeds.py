"""What combats, negotiations and awards share: who hears of them."""

from collections.abc import Sequence
from typing import Any, ClassVar

from campaign.core.inputs import Flag, Many, ask
from campaign.core.inputs.refs import CommunityRef
from campaign.core.journal.commands import Deed, Scene
from campaign.core.selectors import table
from campaign.core.viewer import Viewer
from campaign.models import Adventure, Community
from campaign.rules.limits import COMMUNITIES_PER_EVENT
from campaign.rules.phrases import Phrase, Step
from characters.models import Character
from characters.rules.deeds import credited
from characters.rules.kinds import State
from characters.rules.membership import Belonging
from characters.selectors import facts, habits

UNHEARD = Phrase("gets_nothing", "Nothing for {characters:character}: no community hears of it.")
GONE = Phrase("not_active", "No longer in play: {characters:character}.")


class HeardDeed(Deed):
    party_field: ClassVar[str] = "participants"

    communities: Sequence[Community] | None = ask(
        Many,
        of=CommunityRef,
        most=COMMUNITIES_PER_EVENT,
        default=None,
        label="Who hears of it",
        style={"widget": "hearers"},
    )
    credit_own: bool = ask(Flag, default=True, label="Each one's own community hears of it too")

    def ledgers(self, scene: Scene, character: Character) -> tuple[Belonging, list[str]]:
        """Their membership on the deed's day, and the communities that credit them."""
        if self.communities is not None:
            told = [community.id for community in self.communities]
        else:
            told = _patron_of(self.adventure)
        belonging = facts.belonging_at(scene.viewer, character, scene.moment)
        return belonging, credited(belonging, told, credit_own=self.credit_own)

    def warnings(self, scene: Scene, earners: Sequence[Character]) -> list[Step]:
        unheard = [each.id for each in earners if not self.ledgers(scene, each)[1]]
        gone = [each.id for each in earners if each.state != State.ACTIVE]
        return [say(characters=who) for say, who in ((UNHEARD, unheard), (GONE, gone)) if who]

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: Adventure | None) -> dict[str, Any]:
        return {cls.party_field: habits.last_party(viewer), "communities": _patron_of(adventure)}

    @classmethod
    def reopened(cls, viewer: Viewer, stored: dict[str, Any]) -> dict[str, Any]:
        """A form has no way to say "the patron", so it ticks the patron by name."""
        if stored["communities"] is not None:
            return stored
        adventure = table.adventures(viewer).get(stored["adventure"])
        return stored | {"communities": _patron_of(adventure)}


def _patron_of(adventure: Adventure | None) -> list[str]:
    return [adventure.patron_id] if adventure and adventure.patron_id else []
