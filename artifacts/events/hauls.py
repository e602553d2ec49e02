"""All that the party finds in one place, and who takes what."""

from collections.abc import Iterable, Sequence
from typing import Any

from artifacts import facts, stacks
from artifacts.events.loot import LootShare
from artifacts.events.purses import OWN_PURSES, PARTY_PURSE, pay_into
from artifacts.rules.hauls import split_evenly
from artifacts.selectors import catalog, holdings
from campaign.core.inputs import Count, Flag, Many, Name, Points, Rows, Shape, ask, dump
from campaign.core.journal.commands import Command, Scene, Tab
from campaign.core.journal.happenings import Chapter, Happening
from campaign.core.journal.registry import register
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.core.wording import namer
from campaign.rules.alphabet import plain
from campaign.rules.outcomes import About, Audience, NewState, Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.points import Hundredths, pretty
from campaign.rules.refusals import Invalid
from campaign.table.inputs.preparations import Preparation, preparable
from campaign.table.selectors.recaps import also_tells
from characters.events import habits
from characters.inputs import CharacterRef
from characters.models import Character

MOST_FINDS = 100
MOST_IN_SUMMARY = 4

FOUND = Phrase("haul.found", "Found {finds:find}")
FOUND_MANY = Phrase("haul.found_many", "Found a haul of {count:thing|things}")
LISTED = Phrase("haul.listed", "{finds:find}")
UNLISTED = Phrase(
    "not_in_catalog", "The catalog has no “{name}”, so it has no value or price until you edit it."
)


@namer("find")
def _find(viewer: Viewer, find: dict[str, Any]) -> str:
    if "domars" in find:
        return f"{pretty(find['domars'])} Ð"
    return holdings.times(viewer, find["count"]) + holdings.name_of(viewer, find["item"])


class Cached(Shape):
    item: str = ask(Name, style={"list": "known-items"})
    quantity: int = ask(Count, default=1, min_value=1, label="No.")
    identified: bool = ask(Flag, default=True)

    def figures(self, viewer: Viewer) -> dict[str, Any]:
        """`item` is the key or the name of a catalog entry, or else any name."""
        entries = catalog.entries(viewer)
        named = (each for each in entries.values() if plain(each.name) == plain(self.item))
        entry = entries.get(self.item) or next(named, None)
        return stacks.figures_of(entry) if entry else {"name": self.item}


class Find(Cached):
    character: Character | None = ask(
        CharacterRef, default=None, label="Who takes it", style={"blank": "The party"}
    )


def _must_hold_something(finds: Sequence[Cached], domars: Hundredths | None) -> None:
    if not (finds or domars):
        raise Invalid("finds", "Name a find, or some domars.")


@register
class Haul(Happening):
    """Finds and domars, shared out in one step. What nobody takes stays with the party."""

    kind = "haul"
    label = "Haul"
    path = "hauls"
    template = "artifacts/haul_fields.html"
    tabs = (Tab("Haul", order=7),)
    chapter = Chapter.FINDS
    rehearsed = True

    finds: Sequence[Find] = ask(Rows, of=Find, most=MOST_FINDS, default=())
    domars: Hundredths | None = ask(Points, default=None)
    split_evenly: bool = ask(
        Flag, default=False, label="Split evenly, with any remainder left to the party"
    )
    characters: Sequence[Character] = ask(
        Many, of=CharacterRef, default=(), label="Among", style={"tick_all": True}
    )

    def __post_init__(self) -> None:
        _must_hold_something(self.finds, self.domars)
        if self.domars and self.split_evenly and not self.characters:
            raise Invalid("characters", "Choose who the domars are split among.")

    def plan(self, scene: Scene) -> Outcome:
        where = {"adventure_id": self.adventure and self.adventure.id}
        figures = [find.figures(scene.viewer) for find in self.finds]
        made = [
            stacks.make(its | where | {"quantity": find.quantity, "identified": find.identified})
            for find, its in zip(self.finds, figures, strict=True)
        ]
        found: list[dict[str, Any]] = [{"item": each.id, "count": each.quantity} for each in made]
        found += [{"domars": self.domars}] if self.domars else []
        long = len(found) > MOST_IN_SUMMARY
        purses, paid, sharers = self._paid_out(scene.viewer)
        return Outcome(
            summary=FOUND_MANY(count=len(found)) if long else FOUND(finds=found),
            states=[*(state for each in made for state in each.states), *purses],
            about=[About(each) for each in sharers],
            audience=Audience.EVERYONE,
            details=[*([LISTED(finds=found)] if long else []), *paid],
            result={"artifacts": [each.id for each in made]},
            warnings=[UNLISTED(name=its["name"]) for its in figures if "catalog" not in its],
        )

    def _paid_out(self, viewer: Viewer) -> tuple[list[NewState], list[Step], list[str]]:
        each, left = 0, self.domars or 0
        if left and self.split_evenly:
            each, left = split_evenly(left, len(self.characters))
        sharers = self.characters if each else ()
        ids = [sharer.id for sharer in sharers]
        states = [pay_into(viewer, sharer, each) for sharer in sharers]
        told = [OWN_PURSES(domars=each, characters=ids)] if each else []
        if left:
            states.append(pay_into(viewer, None, left))
            told.append(PARTY_PURSE(domars=left))
        return states, told, ids

    def follow_ups(self, scene: Scene) -> Iterable[Command]:
        """As loot shares, which some alliances mind."""
        for find, key in zip(self.finds, scene.event.result["artifacts"], strict=True):
            if find.character:
                stack = facts.all_stacks(scene.viewer)[key]
                yield LootShare(
                    day=scene.day, artifact=stack, quantity=find.quantity, character=find.character
                )

    @classmethod
    def suggest(cls, viewer: Viewer, adventure: KnownAdventure | None) -> dict[str, Any]:
        here = habits.here_tonight(viewer, adventure)
        return super().suggest(viewer, adventure) | {"characters": here, "split_evenly": bool(here)}


@preparable
class PreparedHaul(Preparation):
    """Things and domars that wait to be found."""

    noun = "haul"
    becomes = Haul
    buttons = {"haul": "Found"}
    template = "artifacts/prepared_haul.html"
    earns_points = False

    name: str = ask(Name, hint="Where it lies, say. Only you read this.")
    finds: Sequence[Cached] = ask(Rows, of=Cached, most=MOST_FINDS, default=())
    domars: Hundredths | None = ask(Points, default=None)

    def __post_init__(self) -> None:
        _must_hold_something(self.finds, self.domars)

    def filled_in(self) -> dict[str, Any]:
        return {name: dump(self)[name] for name in ("finds", "domars")}

    def gist(self, viewer: Viewer) -> str:
        things = [
            holdings.times(viewer, each.quantity) + each.figures(viewer)["name"]
            for each in self.finds
        ]
        return ", ".join([*things, *([f"{pretty(self.domars)} Ð"] if self.domars else [])])


@also_tells(Chapter.FINDS)
def _added_by_hand(viewer: Viewer, adventure: str) -> list[str]:
    """Adding loot is no event, so the journal does not have it."""
    return [
        holdings.times(viewer, lot.found["quantity"]) + holdings.label(viewer, lot)
        for lot in facts.all_lots(viewer).values()
        if lot.adventure_id == adventure and lot.found["quantity"] and facts.may_see(viewer, lot)
    ]
