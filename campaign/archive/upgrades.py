"""Bringing the rows of an older campaign file up to this version, as migrations do a database's.

A new table, or a new field with a default, needs nothing here. A step is for what was removed,
renamed or must be worked out. It changes the tables in place, while ids are still `<1>`, `<2>`.
"""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from campaign.archive import unknown_supplies
from campaign.rules import heraldry

Tables = dict[str, list[dict[str, Any]]]


def _hide_the_secret_sign(tables: Tables) -> None:
    sign = (
        " One knows another by a cross or ankh, which the middle finger draws on the back"
        " of a clasped hand."
    )
    for row in tables.get("campaign.community", ()):
        if row.get("key") == "restorationists":
            row["description"] = row["description"].replace(sign, "")


def _count_disuse_from_today(tables: Tables) -> None:
    for row in tables.get("artifacts.artifact", ()):
        row["found_day"] = tables["campaign.campaign"][0]["day"]


def _give_colours_and_emblems(tables: Tables) -> None:
    rows = tables.get("campaign.community", [])
    communities: list[Any] = [SimpleNamespace(**row) for row in rows]
    heraldry.give_defaults(communities)
    rows[:] = map(vars, communities)


def _let_supplies_name_no_unknown(tables: Tables) -> None:
    unknown_supplies.mend(tables.get("campaign.event", ()), tables.get("artifacts.artifact", ()))


def _forget_drafts_amounts(tables: Tables) -> None:
    for row in tables.get("campaign.event", ()):
        row.pop("draft_lines", None)


def _keep_missions_back(tables: Tables) -> None:
    for row in tables.get("campaign.event", ()):
        if (row["kind"], row["state"]) == ("award", "draft") and row["input"]["type"] == "mission":
            row["input"]["hidden"] = True


# The steps that lead from each version to the next, in order.
STEPS: dict[int, list[Callable[[Tables], None]]] = {
    1: [
        _forget_drafts_amounts,
        _hide_the_secret_sign,
        _count_disuse_from_today,
        _give_colours_and_emblems,
        _let_supplies_name_no_unknown,
        _keep_missions_back,
    ],
}

VERSION = max(STEPS) + 1


def upgrade(tables: Tables, version: int) -> None:
    for earlier in range(version, VERSION):
        for step in STEPS[earlier]:
            step(tables)
