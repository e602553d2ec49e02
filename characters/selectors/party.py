"""The characters, as a viewer knows them."""

from collections import Counter
from dataclasses import dataclass, replace

from django.http import Http404

from campaign.core.selectors import Known, places
from campaign.core.selectors.places import KnownCommunity
from campaign.core.viewer import Viewer, per_viewer
from campaign.core.wording import namer
from campaign.rules.alphabet import alphabetical
from characters import facts
from characters.rules.kinds import State
from characters.rules.membership import Belonging
from characters.selectors import secrets


@dataclass(frozen=True)
class Profile(Known):
    """Its `name` is told apart from any namesake's."""

    route = "character"

    given_name: str
    kind: str
    charisma: int
    state: str
    adult: bool
    player: str | None
    community: KnownCommunity | None
    secret: bool
    cover: KnownCommunity | None
    notes: str
    gm_note: str
    npc: bool
    hidden: bool
    sees_private: bool  # the viewer may see what is private to this character
    plays: bool

    @property
    def active(self) -> bool:
        return self.state == State.ACTIVE

    @property
    def belonging(self) -> Belonging:
        community, cover = self.community, self.cover
        return Belonging(
            community.id if community else None, self.secret, cover.id if cover else None
        )


def known_belonging(viewer: Viewer, character: str, belonging: Belonging) -> Belonging:
    """A membership without what the viewer may not know of it."""
    known = places.communities(viewer)
    cover = belonging.cover if belonging.cover in known else None
    if belonging.secret and not (
        secrets.sees_private(viewer, character) and belonging.community in known
    ):
        return Belonging(cover)
    return Belonging(
        belonging.community if belonging.community in known else None, belonging.secret, cover
    )


@per_viewer
def names(viewer: Viewer) -> dict[str, str]:
    """All whom the viewer knows of, by name. Two characters called Rex are Rex and Rex (2)."""
    seen: Counter[str] = Counter()
    named = {}
    known = (c for c in facts.all_characters(viewer).values() if secrets.knows_of(viewer, c.id))
    # The hidden come last among namesakes, so that GM and players number the rest alike.
    for each in sorted(known, key=lambda c: (alphabetical(c.name), c.hidden, c.appeared_at)):
        key = each.id
        seen[each.name] += 1
        named[key] = each.name if seen[each.name] == 1 else f"{each.name} ({seen[each.name]})"
    return named


@namer("character")
def name_of(viewer: Viewer, key: str) -> str:
    if key in names(viewer):
        return names(viewer)[key]
    character = facts.all_characters(viewer).ever(key)
    if character is None:
        return "a new character"  # a preview's, which is not stored
    return character.name if secrets.knows_of(viewer, key) else "someone"


@per_viewer
def profiles(viewer: Viewer) -> dict[str, Profile]:
    return {key: profile(viewer, key) for key in names(viewer)}


@per_viewer
def members(viewer: Viewer) -> dict[str, Profile]:
    """The party, past and present: all but the NPCs."""
    return {key: each for key, each in profiles(viewer).items() if not each.npc}


def contacts(viewer: Viewer, community: str | None) -> list[Profile]:
    """The NPCs of a community or, with None, of none that the viewer knows."""
    npcs = (each for each in profiles(viewer).values() if each.npc)
    return [each for each in npcs if each.belonging.community == community]


def profile(viewer: Viewer, key: str) -> Profile:
    if key not in names(viewer):
        raise Http404("There is no such character here.")
    character = facts.all_characters(viewer)[key]
    belonging = known_belonging(viewer, key, character.belonging)
    sees_private = secrets.sees_private(viewer, key)
    return Profile(
        id=key,
        campaign_id=character.campaign_id,
        name=names(viewer)[key],
        given_name=character.name,
        kind=character.kind,
        charisma=character.charisma,
        state=character.state,
        adult=character.rite is not None,
        player=facts.usernames(viewer).get(character.player_id) if character.player_id else None,
        community=places.known(viewer, belonging.community),
        secret=belonging.secret,
        cover=places.known(viewer, belonging.cover),
        notes=character.notes if sees_private else "",
        gm_note=character.gm_note if viewer.sees_secrets else "",
        npc=character.npc,
        hidden=character.hidden,
        sees_private=sees_private,
        plays=secrets.plays(viewer, key),
    )


def as_its_player(viewer: Viewer, key: str) -> Viewer:
    """For what a GM hands to a character's player. Anyone else still sees no more than before."""
    return replace(viewer.as_seat(None), playing=key) if viewer.sees_secrets else viewer
