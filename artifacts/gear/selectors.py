"""Ratings and loads are open to the table. Spending cash is private."""

from dataclasses import dataclass

from django.http import Http404

from artifacts.facts import all_stacks, knows
from artifacts.gear import facts
from artifacts.gear.rules.cash import Cash
from artifacts.gear.rules.loads import Category
from artifacts.gear.rules.ratings import CATEGORIES, Loadout, category_name
from artifacts.gear.rules.reckoning import Reckoning
from artifacts.selectors import holdings
from campaign.core.viewer import Viewer
from characters.selectors import party
from characters.selectors.party import Profile


def must_be_switched_on(viewer: Viewer) -> None:
    if not viewer.campaign.house_rules.gear_points:
        raise Http404("Gear Points are switched off in the house rules.")


@dataclass(frozen=True)
class KnownOutfit:
    character: Profile
    reckoning: Reckoning
    cash: Cash | None  # for the character's player and the GM
    may_act: bool


def outfit(viewer: Viewer, key: str, trial: Loadout | None = None) -> KnownOutfit:
    character = party.profile(viewer, key)
    return KnownOutfit(
        character,
        facts.reckoning(viewer, key, trial),
        facts.cash(viewer, key) if character.sees_private else None,
        may_act=viewer.is_gm or character.plays,
    )


def outfits(viewer: Viewer) -> list[KnownOutfit]:
    return [outfit(viewer, key) for key, each in party.members(viewer).items() if each.active]


def pool(viewer: Viewer) -> dict[str, Category]:
    return facts.pool(viewer)


def session_is_running(viewer: Viewer) -> bool:
    return facts.session_is_running(viewer)


def piece(viewer: Viewer, key: str) -> facts.Piece | None:
    return facts.piece(holdings.known_stack(viewer, key))


def uncounted(viewer: Viewer, holder: str | None) -> list[holdings.Holding]:
    stacks = all_stacks(viewer)
    return [each for each in holdings.held_by(viewer, holder) if not facts.piece(stacks[each.id])]


def categories(viewer: Viewer) -> list[str]:
    """The usual four, and those that the GM has given to anyone in a budget."""
    extra = (each for key in party.names(viewer) for each in facts.loadout(viewer, key).categories)
    return list(dict.fromkeys([*CATEGORIES, *extra]))


def categories_in_use(viewer: Viewer) -> set[str]:
    known = (stack for stack in all_stacks(viewer).values() if knows(viewer, stack))
    return {category_name(stack.category) for stack in known if stack.category}
