"""Restoring a campaign file. Rows are copied: nothing is worked out again, and nobody is told."""

from django.db import DataError, IntegrityError, transaction

from campaign.accounts.models import User
from campaign.archive.database import Progress, batches, insert, quietly
from campaign.archive.reading import Damaged, Rows, read_campaign
from campaign.archive.tables import Table, tables
from campaign.models import Campaign, Role, Seat


def restore_campaign(
    *, data: bytes, user: User, dry_run: bool = False, progress: Progress = quietly
) -> Campaign:
    """The file as a new campaign, with this user as its GM and no other seat."""
    read = read_campaign(data)
    own, *others = sorted(tables().values(), key=lambda table: table.model is not Campaign)
    values = zip(own.fields, read[own.name][0], strict=True)
    campaign = Campaign(owner=user, **{field.attname: value for field, value in values})
    with transaction.atomic():
        campaign.save(force_insert=True)
        Seat.objects.create(campaign=campaign, user=user, role=Role.GM)
        for table in others:
            _store(table, read.pop(table.name), campaign, progress)
        transaction.set_rollback(dry_run)
    return campaign


def _store(table: Table, rows: Rows, campaign: Campaign, progress: Progress) -> None:
    """In any order, since references are checked only when the transaction commits."""
    home = [f for f in table.model._meta.concrete_fields if f.related_model is Campaign]
    for batch in batches(rows):
        try:
            insert(table.model, table.fields + home, (r + [campaign.id] * len(home) for r in batch))
        except (DataError, IntegrityError) as error:
            rule = str(error).splitlines()[0]
            raise Damaged(f"{table.name} breaks a rule of the database ({rule}).") from error
        progress(table.name, len(batch))
