"""The characters, as a viewer knows them."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.db.models import F, QuerySet

from campaign.core.prepared import prepared
from campaign.core.selectors import one, places
from campaign.core.viewer import Viewer, per_viewer
from campaign.core.wording import namer
from campaign.models import Community, Seat
from characters.models import Character
from characters.rules.kinds import State
from characters.rules.membership import Belonging
from characters.selectors import secrets
from characters.selectors.facts import all_characters


@dataclass(frozen=True)
class Profile:
    character: Character  # for its public fields; the ones below replace the rest
    name: str  # told apart from any namesake
    player: str | None
    community: Community | None
    secret: bool
    cover: Community | None
    notes: str
    sees_private: bool  # the viewer may see what is private to this character
    plays: bool

    @property
    def id(self) -> str:
        return self.character.id

    @property
    def active(self) -> bool:
        return self.character.state == State.ACTIVE

    @property
    def belonging(self) -> Belonging:
        community, cover = self.community, self.cover
        return Belonging(
            community.id if community else None, self.secret, cover.id if cover else None
        )


def character(viewer: Viewer, key: str) -> Character:
    """Everyone at the table knows of every character."""
    return one(all_characters(viewer), key)


def known_belonging(viewer: Viewer, character: Character, belonging: Belonging) -> Belonging:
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
    """Two characters called Rex are Rex and Rex (2)."""
    seen: Counter[str] = Counter()
    named = {}
    for key, each in all_characters(viewer).items():
        seen[each.name] += 1
        named[key] = each.name if seen[each.name] == 1 else f"{each.name} ({seen[each.name]})"
    return named


@namer("character")
def name_of(viewer: Viewer, key: str) -> str:
    return names(viewer).get(key, "a new character")  # a preview's may have been rolled back


@prepared
def _players(campaign: str) -> QuerySet[Any]:
    playing = Character.objects.filter(campaign=campaign).values("player")
    return Seat.objects.filter(id__in=playing).annotate(username=F("user__username")).only("id")


@per_viewer
def profiles(viewer: Viewer) -> dict[str, Profile]:
    players = {seat.id: seat.username for seat in _players(viewer.campaign.id)}
    return {
        key: _profile(viewer, each, players.get(each.player_id))
        for key, each in all_characters(viewer).items()
    }


def _profile(viewer: Viewer, character: Character, player: str | None) -> Profile:
    belonging = known_belonging(viewer, character, character.belonging)
    sees_private = secrets.sees_private(viewer, character)
    return Profile(
        character=character,
        name=names(viewer)[character.id],
        player=player,
        community=places.known(viewer, belonging.community),
        secret=belonging.secret,
        cover=places.known(viewer, belonging.cover),
        notes=character.notes if sees_private else "",
        sees_private=sees_private,
        plays=secrets.plays(viewer, character),
    )
