"""A GM keeps the nights. Each player keeps their own account."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from campaign.core.locking import locked
from campaign.core.saving import row_of, save_fields
from campaign.core.viewer import Viewer
from campaign.rules.refusals import Refusal
from characters.nights import facts, selectors
from characters.nights.inputs import NewNight, NightFields, Tonight
from characters.nights.models import Account, Night


def add_night(viewer: Viewer, typed: NewNight) -> Night:
    return _save(viewer, None, typed, adventure=typed.adventure, story=typed.story)


def edit_night(viewer: Viewer, key: str, typed: NightFields) -> Night:
    return _save(viewer, key, typed, story=typed.story)


def tick_tonight(viewer: Viewer, adventure: str, typed: Tonight) -> Night:
    """Say who is here. The first time in an evening, that begins a game night."""
    with locked(viewer):
        if night := facts.tonights(viewer).get(adventure):
            return _save(viewer, night.id, Tonight(date=night.date, present=typed.present))
        return _save(viewer, None, typed, adventure_id=adventure)


def _save(viewer: Viewer, key: str | None, typed: NightFields | Tonight, **more: Any) -> Night:
    viewer.must_be_gm()
    now, present = timezone.now(), sorted(each.id for each in typed.present)
    fields = {"date": typed.date or timezone.localdate(), "present": present, **more}
    with locked(viewer):
        if not key or sorted(row_of(Night, viewer, key).present) != present:
            fields["ticked_at"] = now
        return save_fields(Night, viewer, key, fields)


def delete_night(viewer: Viewer, key: str) -> None:
    viewer.must_be_gm()
    with locked(viewer):
        night = row_of(Night, viewer, key)
        if authors := ", ".join(night.accounts.values_list("author", flat=True)):
            raise Refusal("in_use", f"It has accounts by {authors}. Delete those first.")
        night.delete()


def add_account(viewer: Viewer, night: str, text: str) -> Account:
    with locked(viewer):
        if selectors.night(viewer, night).own_account:
            raise Refusal("already_told", "You have an account of this night. Change that one.")
        fields = {"night_id": night, "seat": viewer.seat, "author": viewer.username, "text": text}
        return save_fields(Account, viewer, None, fields)


def edit_account(viewer: Viewer, key: str, text: str) -> Account:
    with locked(viewer):
        if not selectors.account(viewer, key).own:
            raise PermissionDenied("Only its author may change an account.")
        return save_fields(Account, viewer, key, {"text": text})


def delete_account(viewer: Viewer, key: str) -> None:
    with locked(viewer):
        if not (selectors.account(viewer, key).own or viewer.is_gm):
            raise PermissionDenied("Only its author or a GM may delete an account.")
        row_of(Account, viewer, key).delete()
