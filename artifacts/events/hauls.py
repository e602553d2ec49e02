"""All that the party finds in one place, and who takes what."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from artifacts import stacks
from artifacts.events.finds import Found, as_found
from artifacts.events.keeping import for_keeping_loot
from artifacts.events.purses import OWN_PURSES, PARTY_PURSE, pay_into
from artifacts.rules.hauls import split_evenly
from artifacts.selectors import catalog, holdings
from campaign.core.inputs import Count, Flag, Many, Name, Points, Rows, Shape, ask, dump
from campaign.core.journal.commands import Scene, Tab
from campaign.core.journal.happenings import Chapter, Happening
from campaign.core.journal.registry import register
from campaign.core.selectors.adventures import KnownAdventure
from campaign.core.viewer import Viewer
from campaign.rules.alphabet import plain
from campaign.rules.outcomes import About, Audience, NewState, Outcome
from campaign.rules.phrases import Phrase, Step
from campaign.rules.points import Hundredths, pretty
from campaign.rules.refusals import Invalid
from campaign.table.inputs.preparations import Preparation, preparable
from characters.events import habits
from characters.inputs import CharacterRef
from characters.models import Character

MOST_FINDS = 100
MOST_IN_SUMMARY = 4

FOUND = Phrase("haul.found", "Found {finds:find}")
FOUND_MANY = Phrase("haul.found_many", "Found a haul of {count:thing|things}")
LISTED = Phrase("haul.listed", "{finds:find}")
TOOK = Phrase("haul.took", "{character:character} took {finds:find}")
UNLISTED = Phrase(
    "not_in_catalog", "The catalog has no “{name}”, so it has no value or price until you edit it."
)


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
        purses, paid, sharers = self._paid_out(scene.viewer)
        made, found, unlisted = [], [], []
        taken: dict[Character, list[Found]] = defaultdict(list)
        for find in self.finds:
            figures = find.figures(scene.viewer)
            made.append(stacks.make(figures | self._as_found(find)))
            found.append(as_found(made[-1], figures["name"], identified=find.identified))
            if find.character:
                taken[find.character].append(found[-1])
            if "catalog" not in figures:
                unlisted.append(UNLISTED(name=find.item))
        found += [{"domars": self.domars}] if self.domars else []
        long = len(found) > MOST_IN_SUMMARY
        return Outcome(
            summary=FOUND_MANY(count=len(found)) if long else FOUND(finds=found),
            lines=[
                line for who in taken for line in for_keeping_loot(scene, who, self.kept(who.id))
            ],
            states=[*(state for each in made for state in each.states), *purses],
            about=[About(key) for key in dict.fromkeys([*sharers, *(who.id for who in taken)])],
            audience=Audience.EVERYONE,
            details=[
                *([LISTED(finds=found)] if long else []),
                *(TOOK(character=who.id, finds=theirs) for who, theirs in taken.items()),
                *paid,
            ],
            result={"artifacts": [each.id for each in made]},
            warnings=unlisted,
        )

    def kept(self, character: str) -> int:
        """How many items they take."""
        return sum(f.quantity for f in self.finds if f.character and f.character.id == character)

    def _as_found(self, find: Find) -> dict[str, Any]:
        return {
            "adventure_id": self.adventure and self.adventure.id,
            "holder_id": find.character and find.character.id,
            "quantity": find.quantity,
            "identified": find.identified,
        }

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

    def outline(self, viewer: Viewer) -> str:
        things = [
            holdings.times(viewer, each.quantity) + each.figures(viewer)["name"]
            for each in self.finds
        ]
        return ", ".join([*things, *([f"{pretty(self.domars)} Ð"] if self.domars else [])])
