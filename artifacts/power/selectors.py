"""Suits and shields. A foe's shield is the GM's secret, and so is a suit that nobody knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import Http404

from artifacts.cells.selectors import allowed, to_hand
from artifacts.facts import all_stacks, knows, may_see
from artifacts.gear.facts import is_stowed
from artifacts.models import Artifact
from artifacts.power import facts
from artifacts.power.rules import armor, shields
from artifacts.power.rules.armor import ATOMIC_CELL, Action, Suit
from artifacts.power.rules.shields import PELLET, Shield
from artifacts.selectors import holdings
from artifacts.selectors.holdings import Holding
from campaign.core.journal import facts as journal
from campaign.core.stories.story import Story
from campaign.core.stories.telling import stories
from campaign.core.viewer import Viewer, per_viewer
from campaign.core.wording import namer
from campaign.models import EventState
from characters.selectors import party

LATELY = 6


def must_be_switched_on(viewer: Viewer) -> None:
    if not viewer.campaign.house_rules.power_points:
        raise Http404("Power points are switched off in the house rules.")


@dataclass(frozen=True)
class Armor:
    holding: Holding
    suit: Suit
    stowed: bool
    works: bool

    @property
    def actions(self) -> list[Action]:
        """Those that its cell can pay for now."""
        ready = self.works and not self.stowed
        return [
            use for use in Action if ready and allowed(armor.draw, self.suit, armor.cost(use, 1))
        ]

    @property
    def recharge_loss(self) -> int:
        return armor.recharge_loss(self.suit)


def armor_of(viewer: Viewer, stack: Artifact) -> Armor | None:
    suit = facts.suit_of(stack)
    if suit is None or not (knows(viewer, stack) and may_see(viewer, stack)):
        return None
    return Armor(
        holdings.holding_of(viewer, stack), suit, is_stowed(viewer, stack), stack.functional
    )


@per_viewer
def armors(viewer: Viewer) -> dict[str, Armor]:
    held = all_stacks(viewer).held()
    return {stack.id: worn for stack in held if (worn := armor_of(viewer, stack))}


def may_fit_a_cell(viewer: Viewer) -> bool:
    """A player needs both a suit and a cell."""
    own = [stack for stack in to_hand(viewer) if stack.identified]
    has_cell = any(stack.catalog == ATOMIC_CELL and stack.powered for stack in own)
    return viewer.is_gm or (has_cell and any(map(facts.is_armor, own)))


@dataclass(frozen=True, kw_only=True)
class KnownShield:
    id: str
    name: str
    label: str  # with its wearer
    character: str | None  # None for a foe's
    now: Shield | None  # None once it is off the tracker
    may_act: bool
    takes_boosts: bool
    takes_pellets: bool
    needs_check: bool


def shield(viewer: Viewer, key: str) -> KnownShield | None:
    row = facts.all_shields(viewer).get(key)
    if row is None or not (viewer.sees_secrets or row.character_id in party.names(viewer)):
        return None
    now, wearer, rules = row.now, row.character_id, viewer.campaign.house_rules
    return KnownShield(
        id=key,
        name=row.name,
        label=f"{row.name} ({party.name_of(viewer, wearer)})" if wearer else row.name,
        character=wearer,
        now=now,
        may_act=facts.runs(viewer, row),
        takes_boosts=now is not None and shields.takes_boosts(now, rules),
        takes_pellets=now is not None and allowed(shields.attach_pellet, now),
        needs_check=now is not None and shields.needs_check(now, rules),
    )


@per_viewer
def ever_shields(viewer: Viewer) -> dict[str, KnownShield]:
    return {key: each for key in facts.all_shields(viewer) if (each := shield(viewer, key))}


def on_tracker(viewer: Viewer) -> list[KnownShield]:
    return [each for each in ever_shields(viewer).values() if each.now]


def may_add_a_shield(viewer: Viewer) -> bool:
    return viewer.is_gm or any(
        each.plays and each.active for each in party.profiles(viewer).values()
    )


def has_pellets(viewer: Viewer) -> bool:
    return any(stack.catalog == PELLET and stack.identified for stack in to_hand(viewer))


@namer("shield")
def shield_name(viewer: Viewer, key: str) -> str:
    known = shield(viewer, key)
    return known.label if known else "A foe's shield"


@dataclass(frozen=True)
class Lately:
    stories: list[Story]  # newest first
    own: str | None  # the viewer's last action, which is among them however old it is
    may_undo: bool  # nothing has come to rest on that


def lately(viewer: Viewer, kinds: Sequence[str], **filters: Any) -> Lately:
    """The last few events of these kinds that stand."""
    events = journal.events(viewer).filter(kind__in=kinds, state=EventState.POSTED, **filters)
    events = events.order_by("-day", "-number")
    shown = list(events[:LATELY])
    own = events.filter(recorded_by=viewer.username, cause=None).first()
    if own and own not in shown:
        shown.append(own)
    may_undo = own is not None and not facts.has_dependents(viewer, own)
    return Lately(stories(viewer, shown), own.id if own else None, may_undo)
