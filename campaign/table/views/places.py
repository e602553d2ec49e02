"""Communities and their bases."""

from collections.abc import Mapping
from typing import Any

from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import ResourcePage
from campaign.core.selectors import one, places
from campaign.models import Base, Community
from campaign.table.inputs.places import BaseFields, CommunityFields
from campaign.table.services.places import save_base, save_community


class CommunitiesPage(CampaignPage):
    template_name = "campaign/communities.html"
    title = "Communities"
    section = "communities"

    def context(self) -> dict[str, Any]:
        communities = places.communities(self.viewer).values()
        return {
            "towns": [each for each in communities if not each.cryptic],
            "alliances": [each for each in communities if each.cryptic],
        }


class CommunityPage(CampaignPage):
    template_name = "campaign/community.html"
    section = "communities"
    live = True

    def context(self) -> dict[str, Any]:
        community = one(places.communities(self.viewer), self.kwargs["id"])
        bases = places.bases(self.viewer).values()
        return {
            "title": community.name,
            "community": community,
            "bases": [base for base in bases if base.community_id == community.id],
            "enemies": places.enemies(self.viewer, community),
        }


class CommunityFormPage(ResourcePage):
    shape, noun, section = CommunityFields, "community", "communities"
    delete_route = "community-delete"

    def things(self) -> Mapping[str, Community]:
        return places.communities(self.viewer)

    def save(self, typed: CommunityFields) -> str:
        return save_community(self.viewer, typed, self.thing).get_absolute_url()


class BaseFormPage(ResourcePage):
    shape, noun, section = BaseFields, "base", "communities"
    delete_route = "base-delete"
    intro = "A settlement where a community's members turn things in, borrow and shelter."

    def things(self) -> Mapping[str, Base]:
        return places.bases(self.viewer)

    def save(self, typed: BaseFields) -> str:
        save_base(self.viewer, typed, self.thing)
        return typed.community.get_absolute_url()
