"""Placing a command in the order and planning it. Nothing here writes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from campaign.core.inputs import dump, parse
from campaign.core.journal import subjects
from campaign.core.journal.commands import Command, Deed, Scene
from campaign.core.journal.gists import note_gist
from campaign.core.journal.happenings import Happening
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.registry import kinds
from campaign.core.viewer import Viewer
from campaign.core.wording import tell
from campaign.models import Adventure, Event, EventState
from campaign.rules import limits
from campaign.rules.outcomes import About, Audience, Change, NewLine, NewState, Outcome
from campaign.rules.phrases import TEXT, Step, listed
from campaign.rules.points import hundredths
from campaign.rules.refusals import Invalid, Refusal

MOST_NAMED = 8  # events, in a refusal
CLOSE, ANNOUNCEMENT = "close", "announcement"
POSTS_DRAFTS = (CLOSE, ANNOUNCEMENT)  # their lines are those of their deeds


@dataclass
class Receipt:
    """What recording an event did, or would do."""

    event: Event
    lines: Sequence[NewLine]
    changes: Sequence[Change]  # from just before its own lines to just after
    follow_ups: list["Receipt"] = field(default_factory=list)
    preview: bool = False
    about: Sequence[About] = ()
    today: Sequence[Change] = ()  # how today's standings move, with all that it brings
    warnings: list[Step] = field(default_factory=list)  # true only now, so not kept on the event


class Blocked(Refusal):
    """Refused because of other events. Of very many, give the first few and the `ids` of all."""

    def __init__(
        self,
        code: str,
        words: str,
        viewer: Viewer,
        events: Sequence[Event],
        ids: Sequence[str] = (),
    ) -> None:
        gm, self.ids = viewer.as_gm(), list(ids) or [each.id for each in events]
        shown = [f"“{tell(gm, each.summary)}” (day {each.day})" for each in events[:MOST_NAMED]]
        rest = [f"{more} more"] if (more := len(self.ids) - len(shown)) else []
        named = words.format(listed(shown + rest))
        super().__init__(code, words.format("other events"), gm_detail=named)


def authorise(viewer: Viewer, command: Command) -> None:
    if viewer.is_gm or command.player_may(viewer):
        return
    if command.open_to_players():  # most often a stale tab, after the thing has changed hands
        raise PermissionDenied("This is not yours to do, or no longer is. Ask the GM.")
    raise PermissionDenied("Only a GM may do this.")


def command_of(viewer: Viewer, event: Event) -> Command:
    """Its stored input, read through its kind's types. That may name what the viewer cannot see."""
    return parse(kinds[event.kind], input_of(event), viewer.as_gm())


def input_of(event: Event) -> dict[str, object]:
    return {**event.input, "day": event.day, "gm_note": event.gm_note}


def new_event(viewer: Viewer, command: Command) -> Event:
    campaign = viewer.campaign
    return Event(
        campaign=campaign,
        kind=command.kind,
        minor=command.minor,
        number=campaign.last_number + 1,
        recorded_by=viewer.username,
    )


def place(viewer: Viewer, command: Command, event: Event) -> None:
    """Decide the event's day, whether it waits for a close, and where its lines fall."""
    event.day = command.falls_on(viewer)
    event.adventure = command.adventure if isinstance(command, Deed | Happening) else None
    event.state = EventState.POSTED
    if event.adventure is None or isinstance(command, Happening):
        event.posted_day, event.posted_number = event.moment
    elif announced := _announcement_kept(event):
        event.close, event.posted_day = announced, announced.day
        event.posted_number = event.posted_number or viewer.campaign.last_number + 1
    elif event.adventure.closed:
        event.close = closes_of(event.adventure).get(state=EventState.POSTED)
        event.posted_day = event.adventure.closed_day
        event.posted_number = event.posted_number or viewer.campaign.last_number + 1
    else:
        event.state = EventState.DRAFT


def _announcement_kept(event: Event) -> Event | None:
    """An amendment stays announced, even while its adventure is open."""
    announced = event.replaces.close if event.replaces else None
    return announced if announced and announced.state == EventState.POSTED else None


def closes_of(adventure: Adventure) -> QuerySet[Event]:
    """Oldest first, but an amendment before what it corrected."""
    return adventure.events.filter(kind=CLOSE).order_by("number", "-revision")


def drafts_of(adventure: Adventure) -> QuerySet[Event]:
    return adventure.events.filter(state=EventState.DRAFT).order_by("number")


def describe(scene: Scene, command: Command) -> Outcome:
    """Apply the rules, and write what they say onto the scene's unsaved event."""
    event = scene.event
    if not command.enabled(scene.rules):
        raise Refusal("module_off", f"{command.label} is switched off in the house rules.")
    outcome = command.plan(scene)
    if any(abs(line.points) > hundredths(limits.POINTS_PER_LINE) for line in outcome.lines):
        raise Invalid("points", f"A line may be at most {limits.POINTS_PER_LINE:,} points.")
    must_come_last(scene, outcome.states)

    typed_summary = command.summary if isinstance(command, Deed) else ""
    event.summary = TEXT(text=typed_summary) if typed_summary else outcome.summary
    event.input = {k: v for k, v in dump(command).items() if k not in ("day", "gm_note")}
    event.gm_note, event.rolls = command.gm_note, scene.dice.rolls
    event.audience = _audience(scene.viewer, outcome)
    event.details, event.gm_details = list(outcome.details), list(outcome.gm_details)
    event.result, event.gm_result = dict(outcome.result), dict(outcome.gm_result)
    event.warnings = list(outcome.warnings)
    note_gist(event, outcome.lines)
    return outcome


def _audience(viewer: Viewer, outcome: Outcome) -> Audience:
    """What concerns only hidden characters is nobody else's news until they are revealed."""
    if outcome.audience is Audience.EVERYONE and outcome.mentions:
        known = ledgers().characters(viewer.as_seat(None))
        if not any(each.character in known for each in outcome.mentions):
            return Audience.MENTIONED
    return outcome.audience


def must_come_last(scene: Scene, states: Sequence[NewState]) -> None:
    """A plan that reads a subject as it is today calls this first, or it would refuse wrongly."""
    if later := subjects.in_the_way(scene.viewer, scene.event, states):
        words = "This cannot be dated before {}. Give a later day, or void that first."
        raise Blocked("out_of_order", words, scene.viewer, later)
