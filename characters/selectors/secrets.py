"""Who may know what about a character. Every other selector asks here."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, Q

from campaign.core.facts import all_communities
from campaign.core.selectors import places
from campaign.core.viewer import Viewer, per_campaign
from campaign.rules.outcomes import About
from characters.facts import all_characters, all_memberships
from characters.models import Mention


def plays(viewer: Viewer, character: str) -> bool:
    player = all_characters(viewer)[character].player_id
    return viewer.playing == character or (viewer.seat is not None and player == viewer.seat.id)


def sees_private(viewer: Viewer, character: str) -> bool:
    """Whether the viewer may see what is private to this character."""
    return viewer.sees_secrets or (plays(viewer, character) and not viewer.hiding)


def knows_of(viewer: Viewer, character: str) -> bool:
    """Whether the viewer may know that this character exists."""
    return not all_characters(viewer)[character].hidden or sees_private(viewer, character)


@per_campaign
def hidden_characters(viewer: Viewer) -> set[str]:
    return {key for key, each in all_characters(viewer).all.items() if each.hidden}


@per_campaign
def open_members(viewer: Viewer) -> set[tuple[str, str]]:
    """Each character and alliance of which they are, or were, openly a member."""
    communities = all_communities(viewer)
    return {
        (character, apparent)
        for character, history in all_memberships(viewer).items()
        for each in history
        if (apparent := each.belonging.apparent) and communities[apparent].cryptic
    }


def is_public(viewer: Viewer, about: About) -> bool:
    if about.private or about.character in hidden_characters(viewer):
        return False
    if about.community is None:
        return True
    community = all_communities(viewer)[about.community]
    return not community.hidden and (not community.cryptic or about[:2] in open_members(viewer))


def may_see(viewer: Viewer, about: About) -> bool:
    if viewer.sees_secrets or is_public(viewer, about):
        return True
    return not _is_hidden(viewer, about) and sees_private(viewer, about.character)


def witnesses(viewer: Viewer, about: Collection[About]) -> set[str | None] | None:
    """The players' seats that may see any of this, or None if all of them may."""
    if any(is_public(viewer, each) for each in about):
        return None
    characters = all_characters(viewer)
    return {characters[each.character].player_id for each in about if not _is_hidden(viewer, each)}


def mentioned(viewer: Viewer, character: str | None = None) -> Exists:
    """`may_see`, as a condition on a query of events."""
    mentions = Mention.objects.filter(event=OuterRef("pk"))
    if character:
        mentions = mentions.filter(character=character)
    if viewer.sees_secrets:
        return Exists(mentions)
    known = places.communities(viewer).all
    nowhere = Q(community=None)
    public = nowhere | Q(community__in=[key for key, each in known.items() if not each.cryptic])
    for alliance in known:
        if members := [who for who, where in open_members(viewer) if where == alliance]:
            public |= Q(community=alliance, character__in=members)
    if hidden := hidden_characters(viewer):
        public &= ~Q(character__in=hidden)
    own = [key for key in all_characters(viewer).all if sees_private(viewer, key)]
    private = Q(character__in=own) & (nowhere | Q(community__in=known))
    return Exists(mentions.filter((public & Q(private=False)) | private))


def _is_hidden(viewer: Viewer, about: About) -> bool:
    return bool(about.community and all_communities(viewer)[about.community].hidden)
