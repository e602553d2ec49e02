"""Every alliance's terms, hidden ones too."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from alliances.models import Alliance
from alliances.rules.member import AlliancePerks
from alliances.rules.terms import Terms
from campaign.core.prepared import prepared
from campaign.core.viewer import Viewer, per_campaign

TERMS_SUBJECT = "terms"


@prepared
def _stored(campaign: str) -> QuerySet[Any]:
    rows = Alliance.objects.filter(campaign=campaign).only("community")
    return rows.annotate(text=Cast("terms", TextField()))


@lru_cache(maxsize=1024)
def _parsed(text: str) -> Terms:
    """Most requests need the terms, and these seldom change."""
    return Terms.of(json.loads(text))


@per_campaign
def all_terms(viewer: Viewer) -> dict[str, Terms]:
    """Today's, unless the viewer is planning a correction under earlier ones."""
    terms = {row.community_id: _parsed(row.text) for row in _stored(viewer.campaign.id)}
    earlier = {key: was for (name, key), was in viewer.earlier.items() if name == TERMS_SUBJECT}
    if not earlier:
        return terms
    changed = Alliance.objects.filter(community__in=earlier).values_list("community", "first_terms")
    return terms | {key: Terms.of(earlier[key] or first) for key, first in changed}


@per_campaign
def perks_by_community(viewer: Viewer) -> Mapping[str, AlliancePerks]:
    """The lookup that settings.RENOWN_PERKS names."""
    return {key: AlliancePerks(terms.perks) for key, terms in all_terms(viewer).items()}


def perks_of(viewer: Viewer, community: str | None) -> AlliancePerks:
    """A town's, or a wanderer's, change nothing."""
    return perks_by_community(viewer).get(community or "", AlliancePerks())
