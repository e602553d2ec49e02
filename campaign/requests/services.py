"""Asking, and answering. The rules are checked at both, since the game moves on in between."""

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from campaign.core.inputs import dump, parse
from campaign.core.inputs.forms import Form
from campaign.core.inputs.shapes import refreshed
from campaign.core.journal import planning, recording
from campaign.core.journal.commands import Command, Scene
from campaign.core.locking import locked
from campaign.core.viewer import Viewer
from campaign.requests import facts
from campaign.requests.inputs import asking_for
from campaign.requests.models import Request, State
from campaign.rules.dice import Dice
from campaign.rules.refusals import Refusal, Refusals

MOST_WAITING = 20  # for each player
UNSAID: tuple[object, ...] = (None, "", [], False)


def ask(viewer: Viewer, command: Command, *, note: str = "") -> Request:
    with locked(viewer):
        command = refreshed(command, viewer)
        if not (viewer.seat and command.requestable and command.player_may_ask(viewer)):
            raise PermissionDenied("You may ask only for your own character.")
        _check_the_rules(viewer, command)

        shape = asking_for(command.kind)
        asked = {k: v for k, v in dump(command).items() if k in shape.__dataclass_fields__}
        mine = list(facts.requests(viewer).filter(seat=viewer.seat, state=State.WAITING))
        if any((each.kind, each.input) == (command.kind, asked) for each in mine):
            raise Refusal("already_asked", "You have asked for this, and the GM has yet to answer.")
        if len(mine) >= MOST_WAITING:
            raise Refusal("too_many_requests", f"You have {MOST_WAITING} waiting. Withdraw one.")

        fields = Form(shape, viewer, asked).leaves()
        return Request.objects.create(
            campaign=viewer.campaign,
            seat=viewer.seat,
            kind=command.kind,
            input=asked,
            words=[[each.label, each.in_words] for each in fields if each.value not in UNSAID],
            note=note,
        )


def approve(viewer: Viewer, request_id: str, command: Command | None = None) -> planning.Receipt:
    """Record it as it was asked, or as the GM has adjusted it."""
    viewer.must_be_gm()
    with locked(viewer):
        request = facts.still_waiting(viewer, request_id)
        receipt = recording.record(viewer, command or parse(request.command, request.input, viewer))
        request.state, request.event = State.APPROVED, receipt.event
        request.answered_at = timezone.now()
        request.save()
        return receipt


def decline(viewer: Viewer, request_id: str, *, reason: str = "") -> None:
    viewer.must_be_gm()
    with locked(viewer):
        request = facts.still_waiting(viewer, request_id)
        request.state, request.reason = State.DECLINED, reason
        request.answered_at = timezone.now()
        request.save()


def withdraw(viewer: Viewer, request_id: str) -> None:
    with locked(viewer):
        request = facts.still_waiting(viewer, request_id)
        if request.seat != viewer.seat:
            raise PermissionDenied("Only whoever asked may withdraw a request. Decline it instead.")
        request.delete()


def _check_the_rules(viewer: Viewer, command: Command) -> None:
    """The outcome is thrown away: it may hold what the player is not to know."""
    event = planning.new_event(viewer, command)
    planning.place(viewer, command, event)
    try:
        planning.describe(Scene(viewer, event, Dice(None)), command)
    except Refusal as refusal:
        # A refusal that rests on a secret would give it away, so the request waits for the GM.
        plain = (each for each in refusal.reasons() if not each.gm_detail)
        if firm := [each for each in plain if each.code not in command.gm_settles]:
            raise Refusals(firm) from None
