"""A correction keeps the house rules and perks that the event was announced under.

They are not copied onto each event: the journal knows when each change of them was recorded, and
when it was voided.
"""

from copy import copy
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Max

from campaign.core.journal import facts
from campaign.core.journal.commands import Command, Scene
from campaign.core.journal.planning import POSTS_DRAFTS, describe
from campaign.core.journal.registry import kinds
from campaign.core.journal.subjects import subjects
from campaign.core.viewer import Viewer, per_campaign
from campaign.models import Event, EventState, Link
from campaign.rules.dice import Dice
from campaign.rules.house_rules import ALWAYS_TODAYS
from campaign.rules.outcomes import Outcome
from campaign.rules.phrases import Phrase
from campaign.rules.refusals import Invalid, Refusal

HOUSE_RULES = "house_rules"

KEPT = Phrase(
    "earlier_rules",
    "This keeps the house rules and perks that it was announced under. Today's would give "
    "something else: choose “Use today's house rules and perks” to see what.",
)


class _Ruling(NamedTuple):
    subject: str
    key: str
    state: Any
    made: datetime
    voided: datetime | None


def ruled_at(viewer: Viewer, event: Event) -> datetime | None:
    """The time whose rules a stored event keeps. A draft that was never announced has none."""
    if event.ruled_at:
        return event.ruled_at
    if event.state != EventState.DRAFT:
        return max(each.recorded_at for each in (event, event.close) if each)
    # Renown 0.1.0 left no time on the deeds of an adventure that it reopened.
    closed = _last_closed(viewer).get(event.adventure_id) if event.revision else None
    return closed and max(closed, event.recorded_at)


def plan(scene: Scene, command: Command) -> Outcome:
    """`describe`, under the rules that the scene's event keeps."""
    when = None if command.sets_rules else scene.event.ruled_at
    if not (then := when and viewer_at(scene.viewer, when)):
        return describe(scene, command)
    outcome = describe(replace(scene, viewer=then), command)
    try:
        todays = command.plan(Scene(scene.viewer, scene.event, Dice(None, scene.dice.rolls)))
        same = _gist(todays) == _gist(outcome)
    except (Refusal, Invalid):
        same = False
    if not same:
        scene.cautions.append(KEPT())
    return outcome


def rules_have_changed(viewer: Viewer, key: str) -> bool:
    """Whether today's house rules and perks differ from those that an event keeps."""
    event = facts.event(viewer, key)
    when = None if kinds[event.kind].sets_rules else ruled_at(viewer, event)
    return bool(when and viewer_at(viewer, when))


def viewer_at(viewer: Viewer, when: datetime) -> Viewer | None:
    """The same viewer under the rules of that time, if those were not today's."""
    rulings = _rulings(viewer)
    now = {each[:2]: each.state for each in rulings if not each.voided}
    then = {each[:2]: each.state for each in rulings if each.made < when <= (each.voided or when)}
    earlier = {key: then.get(key) for key in now | then if then.get(key) != now.get(key)}
    campaign = copy(viewer.campaign)
    if (HOUSE_RULES, "") in earlier:
        was = earlier.pop((HOUSE_RULES, "")) or campaign.first_rules
        campaign.chosen_rules = {
            **{name: value for name, value in was.items() if name not in ALWAYS_TODAYS},
            **{name: rule for name, rule in campaign.chosen_rules.items() if name in ALWAYS_TODAYS},
        }
    if not earlier and campaign.house_rules == viewer.campaign.house_rules:
        return None
    # Drafts that were announced together share the facts, which go when today's are forgotten.
    memory = viewer.memory.setdefault((viewer_at, when), {})
    return replace(viewer, campaign=campaign, earlier=earlier, memory=memory)


def _gist(outcome: Outcome) -> object:
    return (
        outcome.summary,
        [line[:3] for line in outcome.lines],
        outcome.details,
        outcome.gm_details,
    )


@per_campaign
def _rulings(viewer: Viewer) -> list[_Ruling]:
    names = [name for name, subject in subjects.items() if subject.sets_rules]
    links = Link.objects.filter(campaign=viewer.campaign, subject__in=names).order_by("number")
    rows = links.values_list("subject", "key", "state", "event__recorded_at", "event__voided_at")
    return [_Ruling(*row) for row in rows]


@per_campaign
def _last_closed(viewer: Viewer) -> dict[str | None, datetime]:
    """When each adventure that was reopened had last been closed."""
    closes = Event.objects.filter(
        campaign=viewer.campaign, kind__in=POSTS_DRAFTS, state=EventState.VOID
    )
    return dict(closes.values_list("adventure").annotate(Max("recorded_at")))
