"""Each character's ratings and cash, and what they and the party have to maintain."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from artifacts.facts import all_stacks
from artifacts.gear.models import Outfit
from artifacts.gear.rules import loads, ratings
from artifacts.gear.rules.cash import Cash
from artifacts.gear.rules.loads import Category, Item
from artifacts.gear.rules.ratings import Loadout
from artifacts.gear.rules.reckoning import Reckoning, reckon
from artifacts.merging import Mark, Trait
from artifacts.models import Artifact
from campaign.core.journal.subjects import Subject, last_state
from campaign.core.prepared import rows_of
from campaign.core.viewer import Viewer, per_campaign
from characters.facts import all_characters
from characters.models import Character
from characters.rules.kinds import State

TRAIT = "gear"
GAME_SESSION = Subject("game_session")  # its state is whether one is running


@per_campaign
def _outfits(viewer: Viewer) -> dict[str, Outfit]:
    return {each.character_id: each for each in rows_of(Outfit, viewer)}


def loadout(viewer: Viewer, character: str) -> Loadout:
    outfit = _outfits(viewer).get(character)
    return Loadout(**outfit.loadout) if outfit else Loadout()


def cash(viewer: Viewer, character: str) -> Cash:
    outfit = _outfits(viewer).get(character)
    return Cash(**outfit.cash) if outfit else Cash()


@per_campaign
def session_is_running(viewer: Viewer) -> bool:
    return bool(last_state(GAME_SESSION.history(viewer, "")))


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
        category=ratings.category_name(stack.category),
        caliber=stack.caliber,
        quantity=stack.quantity,
        **stack.traits.get(TRAIT, {}),
    )


def is_stowed(viewer: Viewer, stack: Artifact) -> bool:
    gear = piece(stack)
    return viewer.campaign.house_rules.gear_points and gear is not None and gear.stowed


def _stowed_and_wear(stack: Artifact) -> tuple[bool, int]:
    kept = stack.traits.get(TRAIT, {})
    return kept.get("stowed", False), kept.get("wear", 0)


def _marks(viewer: Viewer, stack: Artifact) -> Iterator[Mark]:
    stowed, wear = _stowed_and_wear(stack)
    if stowed:
        yield Mark("stowed")
    if wear:
        yield Mark(f"{wear:,} Wear", "bad")


Trait(TRAIT, _stowed_and_wear, _marks)


@per_campaign
def _pieces(viewer: Viewer) -> dict[str | None, list[Piece]]:
    by_holder = defaultdict(list)
    for stack in all_stacks(viewer).values():
        if stack.quantity and (gear := piece(stack)):
            by_holder[stack.holder_id].append(gear)
    return by_holder


def reckoning(viewer: Viewer, character: str, trial: Loadout | None = None) -> Reckoning:
    """With the ratings that they have, or with those that they are trying out."""
    return reckon(
        trial or loadout(viewer, character),
        _pieces(viewer)[character],
        charisma=all_characters(viewer)[character].charisma,
        base=viewer.campaign.house_rules.gear_base,
    )


def in_play(viewer: Viewer) -> list[Character]:
    """One who is still hidden is not: their pooled points or their cash would give them away."""
    everyone = all_characters(viewer).values()
    return [each for each in everyone if each.state == State.ACTIVE and not each.hidden]


def pool(viewer: Viewer) -> dict[str, Category]:
    given = ratings.pool_capacities(loadout(viewer, each.id) for each in in_play(viewer))
    return loads.categories(given, _pieces(viewer)[None])


def wearing(viewer: Viewer, holder: Character | None) -> list[Item]:
    categories = reckoning(viewer, holder.id).categories if holder else pool(viewer)
    return loads.wearing(categories.values())
