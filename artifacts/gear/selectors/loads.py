"""What each character, and the party, has to maintain."""

from collections import defaultdict
from dataclasses import dataclass

from artifacts.facts import all_stacks
from artifacts.gear.rules import loads, ratings
from artifacts.gear.rules.loads import Category, Item
from artifacts.gear.rules.ratings import Loadout
from artifacts.gear.rules.reckoning import Reckoning, reckon
from artifacts.gear.selectors import outfits
from artifacts.models import Artifact
from artifacts.selectors import holdings
from campaign.core.viewer import Viewer, per_viewer
from characters import facts
from characters.models import Character
from characters.rules.kinds import State

TRAIT = "gear"


@dataclass(frozen=True, kw_only=True)
class Piece(Item):
    name: str
    wear: int = 0


def piece(stack: Artifact) -> Piece | None:
    """A stack as gear, if it counts. What is borrowed or unknown does not, so no load is secret."""
    if not (stack.category and stack.caliber and stack.identified) or stack.loan_id:
        return None
    return Piece(
        key=stack.id,
        name=stack.name,
        category=ratings.rating_name(stack.category),
        caliber=stack.caliber,
        quantity=stack.quantity,
        **stack.traits.get(TRAIT, {}),
    )


def is_stowed(viewer: Viewer, stack: Artifact) -> bool:
    gear = piece(stack)
    return viewer.campaign.house_rules.gear_points and gear is not None and gear.stowed


@per_viewer
def _pieces(viewer: Viewer) -> dict[str | None, list[Piece]]:
    by_holder = defaultdict(list)
    for stack in all_stacks(viewer).values():
        if stack.quantity and (gear := piece(stack)):
            by_holder[stack.holder_id].append(gear)
    return by_holder


def reckoning(viewer: Viewer, character: Character, trial: Loadout | None = None) -> Reckoning:
    """With the ratings that they have, or with those that they are trying out."""
    return reckon(
        trial or outfits.loadout(viewer, character),
        _pieces(viewer)[character.id],
        charisma=character.charisma,
        base=viewer.campaign.house_rules.gear_base,
    )


def in_play(viewer: Viewer) -> list[Character]:
    """The party as everyone knows it, or its pool would give a hidden character away."""
    openly = (each for each in facts.all_characters(viewer).values() if not each.hidden)
    return [each for each in openly if each.state == State.ACTIVE and not each.npc]


def pool(viewer: Viewer) -> dict[str, Category]:
    given = ratings.pool_capacities(outfits.loadout(viewer, each) for each in in_play(viewer))
    return loads.categories(given, _pieces(viewer)[None])


def wearing(viewer: Viewer, holder: Character | None) -> list[Item]:
    categories = reckoning(viewer, holder).categories if holder else pool(viewer)
    return loads.wearing(categories.values())


def uncounted(viewer: Viewer, holder: str | None) -> list[holdings.Holding]:
    stacks = all_stacks(viewer)
    return [each for each in holdings.held_by(viewer, holder) if not piece(stacks[each.id])]
