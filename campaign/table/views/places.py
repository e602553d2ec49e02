"""Communities and their bases."""

from typing import Any

from campaign.core.inputs.refs import BaseRef, CommunityRef
from campaign.core.pages.base import CampaignPage
from campaign.core.pages.forms import ResourcePage
from campaign.core.selectors import one, places
from campaign.table.inputs.places import BaseFields, CommunityFields
from campaign.table.services.places import save_base, save_community


class CommunitiesPage(CampaignPage):
    template_name = "campaign/communities.html"
    title = "Communities"
    section = "communities"
    live = True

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
            "bases": [base for base in bases if base.community == community],
            "friends": places.friends(self.viewer, community.id),
            "enemies": places.enemies(self.viewer, community.id),
        }


class CommunityFormPage(ResourcePage):
    shape, ref, section = CommunityFields, CommunityRef, "communities"
    delete_route = "community-delete"

    def save(self, typed: CommunityFields) -> str:
        return save_community(self.viewer, typed, self.key).get_absolute_url()


class BaseFormPage(ResourcePage):
    shape, ref, section = BaseFields, BaseRef, "communities"
    delete_route = "base-delete"
    intro = "A settlement where a community's members turn things in, borrow and shelter."

    def save(self, typed: BaseFields) -> str:
        save_base(self.viewer, typed, self.key)
        return typed.community.get_absolute_url()
