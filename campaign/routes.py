from django.urls import path

from campaign.api import campaigns, events, places
from campaign.views import journal, pulse, recording

site_pages = [path("pulse/<slug:key>/<int:version>/", pulse.pulse, name="pulse")]

pages = [
    path("journal/", journal.JournalPage.as_view(), name="journal"),
    path("journal/<slug:id>/", journal.EventPage.as_view(), name="event"),
    path("journal/<slug:id>/void/", journal.VoidPage.as_view(), name="void"),
    path("journal/<slug:id>/amend/", journal.AmendPage.as_view(), name="amend"),
    path("record/<slug:path>/", recording.RecordPage.as_view(), name="record"),
]

site_api = [path("campaigns/", campaigns.CampaignsApi.as_view(), name="api-campaigns")]

api = [
    path("", campaigns.OneCampaignApi.as_view(), name="api-campaign"),
    *places.CommunityApi.urls("communities", "community"),
    *places.BaseApi.urls("bases", "base"),
    *places.AdventureApi.urls("adventures", "adventure"),
    path("adventures/<slug:id>/close/", events.CloseApi.as_view(), name="api-close"),
    path("events/", events.JournalApi.as_view(), name="api-events"),
    path("events/<slug:id>/", events.EventApi.as_view(), name="api-event"),
    path("events/<slug:id>/void/", events.VoidApi.as_view(), name="api-void"),
    path("events/<slug:id>/amend/", events.AmendApi.as_view(), name="api-amend"),
    *events.kind_routes(),
]
