"""Every shield, a foe's too, and the suit that a stack is."""

import re

from django.db.models import Q

from artifacts.cells.traits import cell_of, needs_of
from artifacts.materiel.traits import supply_of
from artifacts.models import Artifact
from artifacts.power.models import TrackedShield
from artifacts.power.rules.armor import Suit
from artifacts.rules.catalog import CATALOG
from campaign.core.journal import subjects
from campaign.core.prepared import rows_of
from campaign.core.viewer import Viewer, per_campaign
from campaign.models import Event, EventState, Link
from characters.selectors import secrets

TRAIT = "suit"
_ARMOR = re.compile(r"armou?r|suit\b", re.IGNORECASE)


def suit_of(stack: Artifact) -> Suit | None:
    return Suit(**stack.traits[TRAIT]) if TRAIT in stack.traits else None


def could_be_a_suit(stack: Artifact) -> bool:
    """Anything homemade but a supply, a cell, or a thing that takes cells of its own."""
    other = stack.catalog in CATALOG or supply_of(stack) or cell_of(stack) or needs_of(stack).sets
    return not other


def is_armor(stack: Artifact) -> bool:
    """It has had a cell, or its name, tags or category call it armor or a suit."""
    said = _ARMOR.search(" ".join([stack.name, stack.category, *stack.tags]))
    return TRAIT in stack.traits or (could_be_a_suit(stack) and said is not None)


@per_campaign
def all_shields(viewer: Viewer) -> dict[str, TrackedShield]:
    """With those that have left the tracker."""
    return {each.id: each for each in rows_of(TrackedShield, viewer)}


def runs(viewer: Viewer, shield: TrackedShield) -> bool:
    wearer = shield.character_id
    return viewer.is_gm or (wearer is not None and secrets.plays(viewer, wearer))


def has_dependents(viewer: Viewer, event: Event) -> bool:
    """Whether something later rests on an event, or on one that followed from it."""
    own = Event.objects.filter(Q(id=event.id) | Q(cause=event), state=EventState.POSTED)
    later = subjects.dependents(viewer, Link.objects.filter(event__in=own))
    return any(each.cause_id != event.id for each in later)
