"""Which tables and fields a campaign file holds: all that belong to a campaign, in every app.

A model stays out by saying `exported = False`. An optional reference to it is then null.
"""

from dataclasses import dataclass
from functools import cache, cached_property

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db.models import Field, Model, QuerySet
from django.db.models.fields import AutoFieldMixin

from campaign.models import Campaign

FORMAT = "renown-campaign"

# What is true of a campaign only on one installation.
_LOCAL = ("owner", "deleted_at")


@dataclass(frozen=True)
class ExportedTable:
    model: type[Model]
    path: str  # the lookup that leads from a row to its campaign

    @property
    def name(self) -> str:
        return self.model._meta.label_lower

    @cached_property
    def fields(self) -> list[Field]:
        """All but the campaign, which is the file's, and the counter of a many-to-many table."""
        return [
            field
            for field in self.model._meta.concrete_fields
            if field.related_model is not Campaign
            and not isinstance(field, AutoFieldMixin)
            and not (self.model is Campaign and field.name in _LOCAL)
        ]

    @property
    def has_ids(self) -> bool:
        return self.model._meta.pk in self.fields and not self.model._meta.pk.is_relation

    def rows(self, campaign_id: str) -> QuerySet:
        return self.model._base_manager.filter(**{self.path: campaign_id}).order_by()


@cache
def tables() -> dict[str, ExportedTable]:
    found = {
        model._meta.label_lower: ExportedTable(model, path)
        for model in apps.get_models(include_auto_created=True)
        if (path := _path_to_campaign(model))
    }
    for table in found.values():
        for field in table.fields:
            if field.is_relation and not field.null and target_of(field) not in found:
                raise ImproperlyConfigured(
                    f"{field} needs a row that no campaign file holds. "
                    "Make it optional, or say `exported = False` on its model."
                )
    return dict(sorted(found.items()))


def target_of(field: Field) -> str:
    """The name of the table that a field refers to."""
    return str(field.remote_field.model._meta.label_lower)  # type: ignore[union-attr]


def _path_to_campaign(model: type[Model]) -> str | None:
    if not getattr(model, "exported", True):
        return None
    if model is Campaign:
        return "id"
    references = [field for field in model._meta.concrete_fields if field.is_relation]
    for field in references:
        if field.related_model is Campaign:
            return field.name
    for field in references:
        if not field.null and (path := _path_to_campaign(apps.get_model(target_of(field)))):
            return f"{field.name}__{path}"
    return None
