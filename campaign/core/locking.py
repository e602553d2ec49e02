"""The one write boundary: a transaction that holds the campaign's row."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404

from campaign.core import stage
from campaign.core.changes import pending
from campaign.core.prepared import prepared
from campaign.core.viewer import Viewer
from campaign.models import Campaign


@contextmanager
def locked(viewer: Viewer, *, keep: bool = True) -> Iterator[None]:
    """Write alone, on fresh facts, and log what changed. An exception rolls everything back.

    It may be nested. Without `keep` it is a `rehearsal`, and so is all that it encloses.
    """
    with _for_real(viewer) if keep and not stage.current.get() else _rehearsed(viewer, keep):
        yield


def rehearsal(viewer: Viewer) -> AbstractContextManager[None]:
    """Do it on private copies, under no lock: the preview of anything that takes several steps."""
    return locked(viewer, keep=False)


@contextmanager
def _for_real(viewer: Viewer) -> Iterator[None]:
    campaign, outer = viewer.campaign, pending.current.get()
    outermost = outer is None or outer.viewer.campaign is not campaign
    changes = outer if outer and not outermost else pending.Pending(viewer)
    token = pending.current.set(changes)
    as_it_was, noted = dict(vars(campaign)), len(changes.noted)
    try:
        with transaction.atomic():
            if outermost:
                _refresh(viewer, _locked_row(campaign.id))
                as_it_was = dict(vars(campaign))
            yield
            if outermost:
                pending.note_campaign(as_it_was, campaign)
                changes.write()
    except BaseException:
        vars(campaign).update(as_it_was)
        del changes.noted[noted:]
        raise
    finally:
        pending.current.reset(token)
        viewer.forget()


@contextmanager
def _rehearsed(viewer: Viewer, keep: bool) -> Iterator[None]:
    campaign, outermost = viewer.campaign, stage.current.get() is None
    token = pending.current.set(None)
    as_it_was, kept = dict(vars(campaign)), False
    try:
        with stage.staged(campaign.id, keep=keep):
            if outermost:
                _refresh(viewer, _row(campaign.id))
                as_it_was = dict(vars(campaign))
            yield
        kept = keep
    finally:
        pending.current.reset(token)
        if not kept:
            vars(campaign).update(as_it_was)
        viewer.forget()


@prepared
def _row(campaign: str) -> QuerySet[Campaign]:
    return Campaign.objects.filter(id=campaign, deleted_at=None)


@prepared
def _locked_row(campaign: str) -> QuerySet[Campaign]:
    return Campaign.objects.filter(id=campaign, deleted_at=None).select_for_update(no_key=True)


def _refresh(viewer: Viewer, rows: list[Campaign]) -> None:
    if not rows:
        raise Http404("No such campaign.")
    vars(viewer.campaign).update(vars(rows[0]))
    viewer.forget()
