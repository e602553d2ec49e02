"""What a player says to claim a character, or to propose one."""

from campaign.core.inputs import Choice, Count, Flag, Name, Note, Shape, ask
from campaign.core.inputs.refs import CommunityRef
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer
from campaign.models import Community
from characters.claims.selectors import is_free
from characters.inputs import CharacterRef
from characters.models import Character
from characters.rules.kinds import HIGHEST_CHARISMA, Kind
from characters.selectors.party import Profile


class FreeCharacterRef(CharacterRef):
    def offers(self, thing: Profile) -> bool:
        return is_free(thing)

    def is_theirs(self, viewer: Viewer, thing: Profile) -> bool:
        return is_free(thing)


class OpenCommunityRef(CommunityRef):
    def offers(self, thing: KnownCommunity) -> bool:
        return super().offers(thing) and not thing.closed_to_players


class Claiming(Shape):
    """Ask to play a character who has no player."""

    character: Character = ask(FreeCharacterRef)
    note: str = ask(Note, default="", label="A word to the GM")


class Proposal(Shape):
    """Ask to play a new character."""

    name: str = ask(Name)
    kind: Kind = ask(Choice, of=Kind)
    charisma: int = ask(Count, default=10, max_value=HIGHEST_CHARISMA)
    community: Community | None = ask(
        OpenCommunityRef,
        default=None,
        hint="Everyone will see it. To be a secret member, leave it and tell the GM below.",
        style={"blank": "None: a wanderer"},
    )
    adult: bool = ask(Flag, default=True, label="Has had the rite of passage")
    note: str = ask(Note, default="", label="A word to the GM")
