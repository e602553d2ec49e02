"""The one way in which this app learns what a membership changes: settings.RENOWN_PERKS."""

from collections.abc import Mapping

from django.conf import settings
from django.utils.module_loading import import_string

from campaign.core.facts import all_communities
from campaign.core.viewer import Viewer
from characters.rules.perks import Perks

NONE = Perks()


def perks_of(viewer: Viewer, community: str | None) -> Perks:
    if community is None or not all_communities(viewer)[community].cryptic:
        return NONE
    by_community: Mapping[str, Perks] = import_string(settings.RENOWN_PERKS)(viewer)
    return by_community.get(community, NONE)
