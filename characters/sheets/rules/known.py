"""What reading a sheet needs to know of the campaign."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from campaign.rules.house_rules import HouseRules
from characters.rules.ladder import Ladder
from characters.sheets.rules.cells import name_key, words


@dataclass(frozen=True)
class Directory:
    """The campaign's characters, or its communities, by id."""

    names: Mapping[str, str] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)  # where a namesake needs telling apart
    aliases: Mapping[str, str] = field(default_factory=dict)  # spellings in past imports, to ids

    def label(self, key: str) -> str:
        return self.labels.get(key, self.names[key])

    @cached_property
    def by_spelling(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key, name in self.names.items():
            for spelling in {name_key(name), name_key(self.label(key))}:
                found.setdefault(spelling, []).append(key)
        return found

    @cached_property
    def spellings(self) -> dict[str, str]:
        """By their `words`."""
        every = (*self.aliases, *self.labels.values(), *self.names.values())
        return {said: spelling for spelling in every if (said := words(spelling))}


@dataclass(frozen=True)
class KnownNames:
    characters: Directory = field(default_factory=Directory)
    communities: Directory = field(default_factory=Directory)
    left_on: Mapping[str, int] = field(default_factory=dict)  # when the dead and retired left play
    hidden: Collection[str] = ()  # characters whom the party has not met
    ladder: Ladder = field(default_factory=lambda: Ladder(HouseRules().rank_costs))

    @cached_property
    def called(self) -> dict[str, str]:
        """What the characters may be called: `Mara Voss` goes by `Mara` too."""
        spellings = self.characters.spellings
        return {said.split()[0]: text.split()[0] for said, text in spellings.items()} | spellings

    def party_on(self, day: int | None) -> list[str]:
        """Those in play on a day, or today."""
        gone = {key for key, left in self.left_on.items() if day is None or left <= day}
        return [key for key in self.characters.names if key not in gone and key not in self.hidden]
