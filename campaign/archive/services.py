"""Restoring a campaign file. Rows are copied: nothing is worked out again, and nobody is told."""

from django.db import DataError, IntegrityError, transaction
from rest_framework.exceptions import ValidationError

from campaign.accounts.models import User
from campaign.archive.database import Progress, batches, quietly
from campaign.archive.reading import Damaged, FileContents, Rows
from campaign.archive.tables import ExportedTable, tables
from campaign.core.inputs import parse
from campaign.core.inserting import insert
from campaign.core.journal.registry import kinds
from campaign.core.journal.subjects import subjects
from campaign.models import Campaign, Event, Link, Role, Seat
from campaign.table.inputs.house_rules import ChosenRules


def restore_campaign(
    *, contents: FileContents, user: User, dry_run: bool = False, progress: Progress = quietly
) -> Campaign:
    """A new campaign, with this user as its GM and no other seat."""
    _check_strays(contents.strays)
    own, *others = sorted(tables().values(), key=lambda table: table.model is not Campaign)
    values = zip(own.fields, contents.rows[own.name][0], strict=True)
    campaign = Campaign(owner=user, **{field.attname: value for field, value in values})
    with transaction.atomic():
        campaign.save(force_insert=True)
        Seat.objects.create(campaign=campaign, user=user, role=Role.GM)
        for table in others:
            _store(table, contents.rows[table.name], campaign, progress)
        _check_playable(campaign)
        transaction.set_rollback(dry_run)
    return campaign


def _store(table: ExportedTable, rows: Rows, campaign: Campaign, progress: Progress) -> None:
    """In any order, since references are checked only when the transaction commits."""
    home = [f for f in table.model._meta.concrete_fields if f.related_model is Campaign]
    for batch in batches(rows):
        try:
            insert(table.model, table.fields + home, (r + [campaign.id] * len(home) for r in batch))
        except (DataError, IntegrityError) as error:
            rule = str(error).splitlines()[0]
            raise Damaged(f"{table.name} breaks a rule of the database ({rule}).") from error
        progress(table.name, len(batch))


def _check_strays(strays: set[str]) -> None:
    """The journal trusts the ids in its own history, so none may be another campaign's."""
    for batch in batches(strays):
        for table in tables().values():
            if table.has_ids and table.model._base_manager.filter(pk__in=batch).exists():
                raise Damaged("it refers to something in another campaign.")


def _check_playable(campaign: Campaign) -> None:
    try:
        parse(ChosenRules, campaign.first_rules)
        parse(ChosenRules, campaign.chosen_rules)
        _ = campaign.house_rules
    except (ValidationError, ValueError):
        raise Damaged("its house rules are not ones that Renown knows.") from None
    for model, field, known in [(Event, "kind", kinds), (Link, "subject", subjects)]:
        unknown = model._base_manager.filter(campaign=campaign).exclude(**{f"{field}__in": known})
        for name in unknown.values_list(field, flat=True)[:1]:
            raise Damaged(f"its journal has an unknown {field}, {name!r}.")
