from django.urls import path

from campaign.core.api.recording import kind_routes
from campaign.core.pages.deleting import delete_route
from campaign.core.pages.pulse import pulse
from campaign.core.pages.recording import RecordPage
from campaign.core.selectors.adventures import adventures as known_adventures
from campaign.core.selectors.places import bases, communities
from campaign.table.api import campaigns, events, places
from campaign.table.api.adventures import AdventureApi
from campaign.table.api.changes import ChangesApi
from campaign.table.api.days import DayCorrectionApi
from campaign.table.api.prepared import prepared_routes
from campaign.table.selectors.prepared import prepared
from campaign.table.services.adventures import delete_adventure
from campaign.table.services.places import delete_base, delete_community
from campaign.table.services.prepared import delete_prepared
from campaign.table.views import adventures, drafts, journal, lens, phone
from campaign.table.views.campaigns import HouseRulesPage, NewCampaignPage, RenamePage
from campaign.table.views.clock import DaysPassPage
from campaign.table.views.days import DayCorrectionPage
from campaign.table.views.places import (
    BaseFormPage,
    CommunitiesPage,
    CommunityFormPage,
    CommunityPage,
)
from campaign.table.views.prepared import BringPage, PreparePage

site_pages = [
    path("campaigns/new/", NewCampaignPage.as_view(), name="campaign-new"),
    path("pulse/<slug:key>/<slug:cursor>/", pulse, name="pulse"),
    path("manifest.webmanifest", phone.manifest, name="manifest"),
    path("service-worker.js", phone.service_worker, name="service-worker"),
    path("offline/", phone.offline, name="offline"),
]

pages = [
    path("rename/", RenamePage.as_view(), name="campaign-rename"),
    path("house-rules/", HouseRulesPage.as_view(), name="house-rules"),
    path("lens/", lens.LensPage.as_view(), name="lens"),
    path("communities/", CommunitiesPage.as_view(), name="communities"),
    path("communities/new/", CommunityFormPage.as_view(), name="community-new"),
    path("communities/<slug:id>/", CommunityPage.as_view(), name="community"),
    path("communities/<slug:id>/edit/", CommunityFormPage.as_view(), name="community-edit"),
    path("bases/new/", BaseFormPage.as_view(), name="base-new"),
    path("bases/<slug:id>/edit/", BaseFormPage.as_view(), name="base-edit"),
    path("adventures/", adventures.AdventuresPage.as_view(), name="adventures"),
    path("adventures/new/", adventures.AdventureFormPage.as_view(), name="adventure-new"),
    path("adventures/<slug:id>/", adventures.AdventurePage.as_view(), name="adventure"),
    path(
        "adventures/<slug:id>/edit/", adventures.AdventureFormPage.as_view(), name="adventure-edit"
    ),
    path("adventures/<slug:id>/close/", adventures.ClosePage.as_view(), name="close"),
    path("adventures/<slug:id>/announce/", adventures.AnnouncePage.as_view(), name="announce"),
    path("adventures/<slug:id>/start/", adventures.StartPage.as_view(), name="adventure-start"),
    path("prepared/new/<slug:noun>/", PreparePage.as_view(), name="prepared-new"),
    path("prepared/<slug:id>/edit/", PreparePage.as_view(), name="prepared-edit"),
    path("prepared/<slug:id>/bring/", BringPage.as_view(), name="prepared-bring"),
    path("days-pass/", DaysPassPage.as_view(), name="days-pass"),
    delete_route("prepared", "prepared", prepared, delete_prepared, section="adventures"),
    delete_route("communities", "community", communities, delete_community, section="communities"),
    delete_route("bases", "base", bases, delete_base, section="communities"),
    delete_route(
        "adventures", "adventure", known_adventures, delete_adventure, section="adventures"
    ),
    path("clock/correct/", DayCorrectionPage.as_view(), name="day-correction"),
    path("journal/", journal.JournalPage.as_view(), name="journal"),
    path("journal/<slug:id>/", journal.EventPage.as_view(), name="event"),
    path("journal/<slug:id>/void/", journal.VoidPage.as_view(), name="void"),
    path("journal/<slug:id>/amend/", journal.AmendPage.as_view(), name="amend"),
    path("journal/<slug:id>/edit/", drafts.DraftPage.as_view(), name="draft"),
    path("journal/<slug:id>/delete/", drafts.DiscardPage.as_view(), name="discard"),
    path("record/<slug:path>/", RecordPage.as_view(), name="record"),
]

site_api = [path("campaigns/", campaigns.CampaignsApi.as_view(), name="api-campaigns")]

api = [
    path("", campaigns.OneCampaignApi.as_view(), name="api-campaign"),
    *places.CommunityApi.urls("communities", "community"),
    *places.BaseApi.urls("bases", "base"),
    *AdventureApi.urls("adventures", "adventure"),
    path("adventures/<slug:id>/close/", events.CloseApi.as_view(), name="api-close"),
    path("changes/", ChangesApi.as_view(), name="api-changes"),
    path("clock/corrections/", DayCorrectionApi.as_view(), name="api-day-correction"),
    path("events/", events.JournalApi.as_view(), name="api-events"),
    path("events/<slug:id>/", events.EventApi.as_view(), name="api-event"),
    path("events/<slug:id>/void/", events.VoidApi.as_view(), name="api-void"),
    path("events/<slug:id>/amend/", events.AmendApi.as_view(), name="api-amend"),
    *prepared_routes(),
    *kind_routes(),
]
