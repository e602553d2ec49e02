"""How a character is referred to and typed in."""

from collections.abc import Container, Mapping
from typing import Any

from campaign.core.inputs import Choice, Count, Flag, Name, Note, Ref, Shape, ask
from campaign.core.inputs.notes import ask_gm_note
from campaign.core.inputs.refs import CommunityRef, PlayerRef
from campaign.core.viewer import Viewer
from campaign.models import Community, Seat
from campaign.rules.refusals import Invalid
from characters import facts
from characters.models import Character
from characters.rules.kinds import HIGHEST_CHARISMA, Kind
from characters.selectors.lives import in_play_then
from characters.selectors.party import Profile, profiles

HIDDEN = "Hidden: only you and their player know of them, until you reveal them"


class CharacterRef(Ref[Profile]):
    noun = "character"
    told_apart_by_name = True

    def among(self, viewer: Viewer) -> Mapping[str, Profile]:
        return profiles(viewer)

    def rows(self, viewer: Viewer) -> Mapping[str, Character]:
        return facts.all_characters(viewer)

    def offers(self, thing: Profile) -> bool:
        return thing.active

    def set_aside(self, viewer: Viewer) -> Container[str]:
        return {key for key, each in profiles(viewer).items() if each.npc or each.hidden}

    def once_offered(self, viewer: Viewer, typed: Mapping[str, Any]) -> list[str]:
        gone = [key for key, each in profiles(viewer).items() if not each.active]
        return in_play_then(viewer, gone, typed) if gone else []

    def is_theirs(self, viewer: Viewer, thing: Profile) -> bool:
        return thing.plays

    def start(self, viewer: Viewer) -> str | None:
        return None if self.anyones else next(iter(self.options_for(viewer, [])), None)


class AnyCharacterRef(CharacterRef):
    """Forms offer the dead and the retired too."""

    def offers(self, thing: Profile) -> bool:
        return True


class OwnCharacter(Shape):
    """What a player may change about their character."""

    name: str = ask(Name)
    notes: str = ask(Note, default="", hint="Only the character's player and the GM see these.")


class CharacterFields(OwnCharacter):
    kind: Kind = ask(Choice, of=Kind)
    charisma: int = ask(Count, default=10, max_value=HIGHEST_CHARISMA)
    player: Seat | None = ask(PlayerRef, default=None, style={"blank": "Nobody"})
    npc: bool = ask(
        Flag, default=False, label="An NPC: a contact of their community, and not of the party"
    )
    hidden: bool = ask(Flag, default=False, label=HIDDEN)
    gm_note: str = ask_gm_note()

    def __post_init__(self) -> None:
        if self.npc and self.player:
            raise Invalid("npc", "An NPC has no player. Choose one or the other.")


class Origin(Shape):
    """How a character starts: what they are before anything is recorded."""

    adult: bool = ask(Flag, default=False, label="Has had the rite of passage")
    community: Community | None = ask(
        CommunityRef, default=None, style={"blank": "None: a wanderer"}
    )
    secret: bool = ask(Flag, default=False, label="A secret member", style={"more": True})
    cover: Community | None = ask(
        CommunityRef,
        default=None,
        hint="The community that others take a secret member to belong to.",
        style={"more": True, "blank": "None"},
    )

    def __post_init__(self) -> None:
        if self.secret and not (self.community and self.community.cryptic):
            raise Invalid("secret", "Only a member of a Cryptic Alliance can be a secret one.")
        if self.cover and (not self.secret or self.cover == self.community):
            raise Invalid("cover", "A cover is another community, and only for a secret member.")


class NewCharacter(Origin, CharacterFields):
    hidden: bool = ask(
        Flag, default=None, allow_null=False, label=HIDDEN, hint="An NPC usually starts hidden."
    )

    def __post_init__(self) -> None:
        Origin.__post_init__(self)
        CharacterFields.__post_init__(self)
        if self.hidden is None:
            object.__setattr__(self, "hidden", self.npc)


class CommunityFilter(Shape):
    community: str | None = ask(CommunityRef, as_id=True, default=None, style={"blank": "All"})


class StandingFilter(CommunityFilter):
    character: str | None = ask(AnyCharacterRef, as_id=True, default=None)
