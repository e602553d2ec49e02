"""Correcting a character's start, as if it had always been so. No line moves."""

from dataclasses import asdict

from campaign.core.journal import mistakes, subjects
from campaign.core.journal.ledgers import ledgers
from campaign.core.journal.logbook import log_events
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.models import Event, Link
from campaign.rules.outcomes import Outcome
from characters.events.life import RITE
from characters.events.membership import MEMBERSHIP
from characters.inputs import Origin
from characters.models import Character, Membership
from characters.services.origins.consequences import CorrectedStart, consequences
from characters.services.origins.supposing import suppose


def preview_origin(viewer: Viewer, key: str, origin: Origin) -> CorrectedStart:
    viewer.must_be_gm()
    return consequences(viewer, suppose(viewer, key, origin))


def correct_origin(viewer: Viewer, key: str, origin: Origin) -> CorrectedStart:
    viewer.must_be_gm()
    with locked(viewer):
        supposed = suppose(viewer, key, origin)
        correction = consequences(viewer, supposed)
        Character.objects.filter(id=key).update(born_adult=origin.adult)
        Membership.objects.filter(character=key, event=None).update(**asdict(supposed.start))
        viewer.forget()
        for event, outcome in supposed.retold:
            _retell(viewer, event, outcome)
        if supposed.needless_rite:
            mistakes.void(viewer, supposed.needless_rite.id, "They were an adult from the start.")
        subjects.rebuild(viewer, [(MEMBERSHIP.name, key), (RITE.name, key)])
    return correction


def _retell(viewer: Viewer, event: Event, outcome: Outcome) -> None:
    (new,) = outcome.states
    Link.objects.filter(event=event, subject=MEMBERSHIP.name).update(state=new.state)
    Event.objects.filter(id=event.id).update(
        summary=outcome.summary, details=list(outcome.details), gm_details=list(outcome.gm_details)
    )
    ledgers().unmention(event)
    ledgers().post(viewer, event, (), outcome.mentions)
    log_events(viewer, {event: outcome.mentions})
