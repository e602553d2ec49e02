"""The one write boundary: a transaction that holds the campaign's row."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404

from campaign.core.changes import pending
from campaign.core.prepared import prepared
from campaign.core.viewer import Viewer
from campaign.models import Campaign


@contextmanager
def locked(viewer: Viewer, *, keep: bool = True) -> Iterator[None]:
    """Write alone, on fresh facts, and log what changed. An exception rolls everything back.

    It may be nested.
    """
    campaign, outer = viewer.campaign, pending.current.get()
    outermost = outer is None or outer.viewer.campaign is not campaign
    changes = outer if outer and not outermost else pending.Pending(viewer)
    token = pending.current.set(changes)
    as_it_was, noted = dict(vars(campaign)), len(changes.noted)
    kept = False
    try:
        with transaction.atomic():
            if outermost:
                _lock(campaign)
                viewer.forget()
                as_it_was = dict(vars(campaign))
            yield
            if not keep:
                transaction.set_rollback(True)
            elif outermost:
                pending.note_campaign(as_it_was, campaign)
                changes.write()
        kept = keep
    finally:
        pending.current.reset(token)
        if not kept:
            vars(campaign).update(as_it_was)
            del changes.noted[noted:]
        viewer.forget()


@contextmanager
def rehearsal(viewer: Viewer) -> Iterator[None]:
    """Do it for real, then roll back: the preview of anything that takes several steps."""
    with locked(viewer, keep=False):
        yield


@prepared
def _locked_row(campaign: str) -> QuerySet[Campaign]:
    return Campaign.objects.filter(id=campaign, deleted_at=None).select_for_update(no_key=True)


def _lock(campaign: Campaign) -> None:
    rows = _locked_row(campaign.id)
    if not rows:
        raise Http404("No such campaign.")
    vars(campaign).update(vars(rows[0]))
