"""Each character's ratings and cash."""

from django.http import Http404

from artifacts.gear.models import Outfit
from artifacts.gear.rules.cash import Cash
from artifacts.gear.rules.ratings import Loadout
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.prepared import rows_of
from campaign.core.viewer import Viewer, per_viewer
from characters.models import Character
from characters.selectors import secrets

GAME_SESSION = Subject("game_session")  # its state is whether one is running


def must_be_switched_on(viewer: Viewer) -> None:
    if not viewer.campaign.house_rules.gear_points:
        raise Http404("Gear Points are switched off in the house rules.")


@per_viewer
def _outfits(viewer: Viewer) -> dict[str, Outfit]:
    return {each.character_id: each for each in rows_of(Outfit, viewer)}


def loadout(viewer: Viewer, character: Character) -> Loadout:
    outfit = _outfits(viewer).get(character.id)
    return Loadout(**outfit.loadout) if outfit else Loadout()


def true_cash(viewer: Viewer, character: Character) -> Cash:
    """For plans. Pages ask `cash`."""
    outfit = _outfits(viewer).get(character.id)
    return Cash(**outfit.cash) if outfit else Cash()


def cash(viewer: Viewer, character: Character) -> Cash | None:
    return true_cash(viewer, character) if secrets.sees_private(viewer, character.id) else None


@per_viewer
def session_is_running(viewer: Viewer) -> bool:
    return bool(last_state(GAME_SESSION.history(viewer, "")))
