"""The price list: what a robot can be built from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from characters.robots.rules.tables import read_toml


class Group(StrEnum):
    PROPULSION = "propulsion"
    LOGIC = "logic"
    ARMOR = "armor"
    DEVICE = "device"
    SENSE = "sense"
    WEAPON = "weapon"


# A design has exactly one of each of these.
ESSENTIALS = {
    Group.PROPULSION: "propulsion unit",
    Group.LOGIC: "logic system",
    Group.ARMOR: "class of armor",
}


@dataclass(frozen=True, kw_only=True)
class Upgrade:
    key: str
    gives: str
    structure: int = 0
    power: int = 0
    adds: Mapping[str, int]
    sets: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Part:
    key: str
    group: Group
    name: str
    structure: int = 0
    power: int = 0
    repeatable: bool = False
    gives: str = ""
    figures: Mapping[str, int] = field(default_factory=dict)
    when_damaged: Mapping[str, int] = field(default_factory=dict)
    when_alone: Mapping[str, int] = field(default_factory=dict)
    upgrades: Mapping[str, Upgrade]


def _part(key: str, group: Group, row: dict[str, Any]) -> Part:
    upgrades = {name: Upgrade(key=name, **each) for name, each in row.pop("upgrades", {}).items()}
    return Part(key=key, group=group, upgrades=upgrades, **row)


PARTS = {
    key: _part(key, Group(group), row)
    for group, rows in read_toml("parts.toml").items()
    for key, row in rows.items()
}
