"""0.1.0 wrote an unknown artifact's name into the supplies that were found with it.

A migration and an upgrade of a campaign file both mend that here, on plain rows.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from campaign.rules.limits import NAME_LENGTH

Row = dict[str, Any]


def mend(events: Iterable[Row], lots: Sequence[Row]) -> list[Row]:
    """Make them refer to it in place of naming it. Gives the lots that this changed."""
    found_with = dict(_found_with(events))
    by_id, changed = {lot["id"]: lot for lot in lots}, []
    for lot in lots:
        first, passed = lot, set()
        while first.get("split_from") in by_id and first["id"] not in passed:
            passed.add(first["id"])
            first = by_id[first["split_from"]]
        if first["id"] not in found_with:
            continue
        other, name = found_with[first["id"]]
        words = {field: _without(name, lot[field]) for field in ("name", "description")}
        words["name"] = words["name"][:NAME_LENGTH]
        if any(lot[field] != words[field] for field in words):
            lot.update(words, made_for=other)
            changed.append(lot)
    return changed


def _found_with(events: Iterable[Row]) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each such supply, with the id of the artifact and the name that it had then."""
    for event in events:
        # Such a cache told the players none of its finds. The last is always the spare parts.
        if event["kind"] == "cache" and event["input"].get("found_with") and not event["details"]:
            name = event["gm_result"]["items"][-1]["name"].partition(" for ")[2]
            for key in event["result"]["artifacts"]:
                yield key, (event["input"]["found_with"], name)


def _without(name: str, words: str) -> str:
    what, named, rest = words.partition(" for ")
    if named and rest and name.startswith(rest):  # a long name was cut short
        return f"{what} for another artifact"
    return words.replace(f" for {name}", " for another artifact")
