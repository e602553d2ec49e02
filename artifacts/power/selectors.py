"""Suits and shields. A foe's shield is the GM's secret, and so is a suit that nobody knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import Http404

from artifacts.cells.selectors import to_hand
from artifacts.cells.traits import cell_of, needs_of
from artifacts.facts import all_stacks, knows, may_handle, may_see
from artifacts.gear.selectors.loads import is_stowed
from artifacts.materiel.traits import supply_of
from artifacts.models import Artifact
from artifacts.power.models import TrackedShield
from artifacts.power.rules.armor import Suit
from artifacts.power.rules.shields import PELLET
from artifacts.rules.catalog import CATALOG
from artifacts.selectors import holdings
from artifacts.selectors.holdings import Holding
from campaign.core.journal import facts as journal
from campaign.core.prepared import rows_of
from campaign.core.stories.story import Story
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer, per_viewer
from campaign.core.wording import namer
from campaign.models import EventState
from characters import facts
from characters.selectors import party, secrets

TRAIT = "suit"
LATELY = 6


def must_be_switched_on(viewer: Viewer) -> None:
    if not viewer.campaign.house_rules.power_points:
        raise Http404("Power points are switched off in the house rules.")


def suit_of(stack: Artifact) -> Suit | None:
    return Suit(**stack.traits[TRAIT]) if TRAIT in stack.traits else None


def could_be_a_suit(stack: Artifact) -> bool:
    """A homemade artifact that is no supply, and has no cells for a suit's gauge to refill."""
    other = stack.catalog in CATALOG or supply_of(stack) or cell_of(stack) or needs_of(stack).sets
    return not other


@dataclass(frozen=True)
class Armor:
    holding: Holding
    suit: Suit
    stowed: bool
    may_act: bool


@per_viewer
def suit_stacks(viewer: Viewer) -> dict[str, Artifact]:
    return {
        key: stack
        for key, stack in all_stacks(viewer).items()
        if TRAIT in stack.traits and knows(viewer, stack) and may_see(viewer, stack)
    }


def armors(viewer: Viewer) -> dict[str, Armor]:
    return {
        key: Armor(
            holdings.holding_of(viewer, stack),
            suit,
            is_stowed(viewer, stack),
            may_handle(viewer, stack),
        )
        for key, stack in suit_stacks(viewer).items()
        if stack.quantity and (suit := suit_of(stack))
    }


@per_viewer
def all_shields(viewer: Viewer) -> dict[str, TrackedShield]:
    """Foes' too, and those that have left the tracker: for the rules, never for a page."""
    return {each.id: each for each in rows_of(TrackedShield, viewer)}


@per_viewer
def shields(viewer: Viewer) -> dict[str, TrackedShield]:
    """A foe's is the GM's secret, and a character's is as secret as they are."""
    return {
        key: each
        for key, each in all_shields(viewer).items()
        if viewer.sees_secrets or each.character_id in party.names(viewer)
    }


def on_tracker(viewer: Viewer) -> list[TrackedShield]:
    return [each for each in shields(viewer).values() if each.state]


def runs(viewer: Viewer, shield: TrackedShield) -> bool:
    wearer = facts.all_characters(viewer).get(shield.character_id or "")
    return viewer.is_gm or (wearer is not None and secrets.plays(viewer, wearer.id))


def pellets(viewer: Viewer) -> list[Artifact]:
    """The stacks that the viewer could throw one from."""
    return [stack for stack in to_hand(viewer) if stack.catalog == PELLET and stack.identified]


@namer("shield")
def shield_name(viewer: Viewer, key: str) -> str:
    shield = shields(viewer).get(key)
    if shield is None:
        return "A foe's shield"
    wearer = shield.character_id
    return f"{shield.name} ({party.name_of(viewer, wearer)})" if wearer else shield.name


def lately(viewer: Viewer, kinds: Sequence[str], **filters: Any) -> list[Story]:
    """The last few events of these kinds that stand, newest first."""
    events = journal.events(viewer).filter(kind__in=kinds, state=EventState.POSTED, **filters)
    return stories(viewer, list(events.order_by("-day", "-number")[:LATELY]))


def undoable(viewer: Viewer, told: Sequence[Story]) -> Story | None:
    """The newest that the viewer may void. What follows from another event goes with that one."""
    return next((each for each in told if each.may_void and not each.is_follow_up), None)
