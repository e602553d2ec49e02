"""A change to a portrait is logged under its character's id."""

from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from characters.portraits.models import Portrait
from characters.portraits.selectors import digests

watch(Watched("portrait", lambda viewer, key: digests(viewer).get(key)), Portrait, "character_id")
