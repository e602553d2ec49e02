"""The thirteen alliances as they ship. Each campaign takes a copy that its GM may change."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from alliances.rules.member import AlliancePerks
from alliances.rules.terms import Terms
from characters.rules.kinds import Kind


@dataclass(frozen=True, kw_only=True)
class Charter:
    name: str
    description: str
    sign: str  # by which members know each other; a secret, so not in the description
    closed: bool
    chances: Mapping[Kind, int]
    perks: AlliancePerks  # these name other alliances by key
    titles: list[str]
    ladder: list[dict[str, Any]]  # a stat block per rank

    def terms_among(self, ids: Mapping[str, str]) -> Terms:
        """Its terms in a campaign in which each alliance's key has this community id."""
        perks = (
            replace(perk, foe_alliances=tuple(ids[key] for key in perk.foe_alliances))
            for perk in self.perks.perks
        )
        return Terms(tuple(perks), self.chances, self.closed)


def _charter(table: Mapping[str, Any]) -> Charter:
    return Charter(
        name=table["name"],
        description=table["description"],
        sign=table.get("sign", ""),
        closed=table.get("closed", False),
        chances={Kind(kind): chance for kind, chance in table.get("chances", {}).items()},
        perks=AlliancePerks.of(table.get("perks", ())),
        titles=table.get("titles", []),
        ladder=table.get("ladder", []),
    )


_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
THIRTEEN = {key: _charter(table) for key, table in _TABLES.items()}
