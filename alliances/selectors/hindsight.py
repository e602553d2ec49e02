"""What a character's past deeds would have been worth to a member of each alliance."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from alliances.rules import deeds
from alliances.rules.member import AlliancePerks
from alliances.rules.perk_kinds import PerkKind
from alliances.selectors.joining import Prospect, prospects
from campaign.core.stories import journal
from campaign.core.viewer import Viewer
from campaign.models import Event, EventState
from campaign.rules.points import Hundredths, parse_points
from characters.models import Character
from characters.rules import combat
from characters.rules.deeds import AwardType, ExplainedPoints
from characters.rules.foes import FoeGroup, FoeOutcome
from characters.rules.kinds import Kind

DEEDS_WEIGHED = 200  # the latest, so that a long career costs no more than a short one

Weigh = Callable[[AlliancePerks], Hundredths]
Appraiser = Callable[[Viewer, Event, Character], Weigh | None]

_appraisers: dict[str, tuple[str, Appraiser]] = {}


def appraises(kind: str, label: str) -> Callable[[Appraiser], Appraiser]:
    """Register how an event of a kind is weighed. None means that the deed was not theirs."""

    def add(appraiser: Appraiser) -> Appraiser:
        _appraisers[kind] = label, appraiser
        return appraiser

    return add


@dataclass(frozen=True)
class Weighed(Prospect):
    parts: dict[str, Hundredths]  # by kind of deed

    @property
    def points(self) -> Hundredths:
        return sum(self.parts.values())


def weighed_prospects(viewer: Viewer, character: Character) -> list[Weighed]:
    """Under today's perks and house rules."""
    found = prospects(viewer, character)
    events = journal.events(viewer, character=character.id)
    events = events.filter(kind__in=_appraisers, state=EventState.POSTED)
    past: dict[str, list[Weigh]] = defaultdict(list)
    for event in events.order_by("-day", "-number")[:DEEDS_WEIGHED]:
        label, appraiser = _appraisers[event.kind]
        if weigh := appraiser(viewer, event, character):
            past[label].append(weigh)

    def parts(perks: AlliancePerks) -> dict[str, Hundredths]:
        totals = {label: sum(weigh(perks) for weigh in past[label]) for label in sorted(past)}
        return {label: points for label, points in totals.items() if points}

    return [
        Weighed(
            each.alliance, each.chance, each.bar, parts(AlliancePerks(each.alliance.terms.perks))
        )
        for each in found
    ]


@appraises("combat", "combats")
def _combat(viewer: Viewer, event: Event, character: Character) -> Weigh | None:
    fight = event.input
    if character.id in fight["fallen"]:
        return None
    pool = combat.combat_pool(
        [_group(foe) for foe in fight["foes"]],
        starters=len(fight["participants"]),
        fallen=len(fight["fallen"]),
        npc_allies=fight["npc_allies"],
        rules=viewer.campaign.house_rules,
    )
    return lambda perks: combat.combat_share(pool, perks).points


@appraises("negotiation", "negotiations")
def _negotiation(viewer: Viewer, event: Event, character: Character) -> Weigh:
    talk = event.input
    pool = combat.negotiation_pool(
        [_group(foe) for foe in talk["foes"]],
        talkers=len(talk["participants"]) + talk["npc_allies"],
        rules=viewer.campaign.house_rules,
    )
    return lambda perks: _total(
        combat.negotiation_share(pool, perks, successful=talk["successful"]),
        combat.negotiation_loss(pool, perks),
    )


@appraises("award", "missions and awards")
def _award(viewer: Viewer, event: Event, character: Character) -> Weigh | None:
    if event.input["type"] == AwardType.ADJUSTMENT:
        return None
    return lambda _perks: parse_points(event.input["points"])


@appraises("recruitment", "recruiting")
def _recruitment(viewer: Viewer, event: Event, character: Character) -> Weigh:
    rank = event.gm_result["recruit_rank"]
    return lambda perks: _total(deeds.recruiting(perks, recruit_rank=rank))


@appraises("treatment", "treatments")
def _treatment(viewer: Viewer, event: Event, character: Character) -> Weigh:
    hit_points = sum(patient["hit_points"] for patient in event.input["patients"])
    return lambda perks: hit_points * (perks.amount(PerkKind.TREATMENT) or 0)


@appraises("radiation_check", "radiation")
def _radiation(viewer: Viewer, event: Event, character: Character) -> Weigh:
    counts = {name: event.input[name] for name in ("checks", "mutations", "defects")}
    return lambda perks: _total(*deeds.radiation(perks, **counts))


def _group(foe: dict[str, Any]) -> FoeGroup:
    return FoeGroup(
        count=foe["count"],
        hit_points=foe["hit_points"],
        kind=Kind(foe["kind"]),
        alliance=foe["alliance"],
        outcome=FoeOutcome(foe["outcome"]) if "outcome" in foe else None,
    )


def _total(*amounts: ExplainedPoints | None) -> Hundredths:
    return sum(amount.points for amount in amounts if amount)
