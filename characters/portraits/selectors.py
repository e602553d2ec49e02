"""A portrait is seen by whoever may know of its character."""

from django.db.models import QuerySet
from django.http import Http404

from campaign.core.prepared import prepared
from campaign.core.selectors import one
from campaign.core.viewer import Viewer, per_viewer
from characters.portraits.models import Portrait
from characters.selectors import party


@prepared
def _without_images(campaign: str) -> QuerySet[Portrait]:
    return Portrait.objects.filter(campaign=campaign).only("character", "digest")


@per_viewer
def digests(viewer: Viewer) -> dict[str, str]:
    """By character."""
    known, rows = party.names(viewer), _without_images(viewer.campaign.id)
    return {each.character_id: each.digest for each in rows if each.character_id in known}


def image_of(viewer: Viewer, character: str) -> bytes:
    one(digests(viewer), character)
    for image in Portrait.objects.filter(character=character).values_list("image", flat=True):
        return bytes(image)
    raise Http404("It has just been removed.")
