from hashlib import sha256

from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from characters.portraits.models import Portrait
from characters.services.characters import editable_fields


def must_be_theirs(viewer: Viewer, character: str) -> None:
    """Whoever may rename a character may change their portrait."""
    editable_fields(viewer, character)


def set_portrait(viewer: Viewer, character: str, image: bytes) -> None:
    """`image` comes from `portrait_from`, which is too slow to run under the lock."""
    with locked(viewer):
        must_be_theirs(viewer, character)
        Portrait.objects.update_or_create(
            campaign=viewer.campaign,
            character_id=character,
            defaults={"image": image, "digest": sha256(image).hexdigest()[:12]},
        )


def remove_portrait(viewer: Viewer, character: str) -> None:
    with locked(viewer):
        must_be_theirs(viewer, character)
        Portrait.objects.filter(character=character).delete()
