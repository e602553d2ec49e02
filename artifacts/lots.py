"""A lot as a subject. Each of its links is one of three things:

    {"made": {...}, "quantity": 3}   the event made it, with these fields
    {"took": 2, "then": id}          it took some; if those were the last, the id now leads there
    {"holder_id": ..., ...}          it changed all that were in it

Release 0.1.0 wrote a take as {"quantity": 4}, the number that was left.
"""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet

from artifacts import facts
from artifacts.models import CONDITIONS, Artifact
from campaign.core.journal.subjects import Subject
from campaign.core.viewer import Viewer
from campaign.models import Link

DERIVED = ("holder_id", "quantity", "traits", *CONDITIONS)
IDENTIFIED = {"identified": True}


def create(viewer: Viewer, **fields: Any) -> Artifact:
    """Store a row, which remembers how it was found."""
    lot = Artifact(campaign=viewer.campaign, **{"found_day": viewer.campaign.day, **fields})
    lot.found = {name: getattr(lot, name) for name in DERIVED}
    lot.save(force_insert=True)
    return lot


def _is_a_take(link: Mapping[str, Any]) -> bool:
    return "took" in link or link.keys() == {"quantity"}


def _rests_on(later: Mapping[str, Any], earlier: Mapping[str, Any]) -> bool:
    """Two takes are of different items, and to identify a thing asks nothing of where it is."""
    return later != IDENTIFIED and not ("took" in later and _is_a_take(earlier))


def _rebuild(viewer: Viewer, key: str, history: QuerySet[Link]) -> None:
    links: list[tuple[int, Any]] = list(history.values_list("number", "state"))
    lot = Artifact.objects.filter(id=key).first() or create(viewer, id=key, **links[0][1]["made"])
    state = lot.found | {"drawn_on": False, "leads_to": ""}
    for number, link in links:
        for name in link.keys() & DERIVED:
            if number > lot.overruled.get(name, 0):
                state[name] = link[name]
        if _is_a_take(link):
            state["quantity"] -= link.get("took", 0)
            state |= {"drawn_on": True, "leads_to": link.get("then") or state["leads_to"]}
    if state["quantity"]:
        state["leads_to"] = ""
    Artifact.objects.filter(id=key).update(**state)


STACK = Subject(facts.STACK_SUBJECT, _rebuild, rests_on=_rests_on)
