from django.urls import path

from campaign.seats.api import deleted, invites, seats
from campaign.seats.views import home, joining, party_link, people

site_pages = [
    path("", home.StartPage.as_view(), name="start"),
    path("campaigns/", home.CampaignsPage.as_view(), name="campaigns"),
    path("deleted/<slug:id>/bring-back/", home.BringBack.as_view(), name="bring-back"),
    path("invites/<slug:code>/", joining.invite, name="invite"),
    path("party/<slug:code>/", party_link.public_party, name="public-party"),
    path("party/<slug:code>/overlay/", party_link.overlay, name="overlay"),
    path("party/<slug:code>/pulse/<slug:cursor>/", party_link.public_pulse, name="public-pulse"),
]

pages = [
    path("people/", people.PeoplePage.as_view(), name="people"),
    path("people/leave/", people.LeavePage.as_view(), name="leave"),
    path("people/<slug:id>/role/", people.RolePage.as_view(), name="seat-role"),
    path("people/<slug:id>/unseat/", people.UnseatPage.as_view(), name="unseat"),
    path("invites/", people.NewInvite.as_view(), name="invite-new"),
    path("invites/<slug:id>/code/", people.InviteCodePage.as_view(), name="invite-code"),
    path("invites/<slug:id>/revoke/", people.RevokeInvite.as_view(), name="invite-revoke"),
    path("party-link/", party_link.PartyLinkPage.as_view(), name="party-link"),
    path("delete/", home.DeletePage.as_view(), name="campaign-delete"),
]

site_api = [
    path("invites/<slug:code>/accept/", invites.AcceptApi.as_view(), name="api-accept-invite"),
    path("deleted-campaigns/", deleted.DeletedCampaignsApi.as_view(), name="api-deleted-campaigns"),
    path(
        "deleted-campaigns/<slug:id>/bring-back/",
        deleted.BringBackApi.as_view(),
        name="api-bring-back",
    ),
]

api = [
    path("seats/", seats.SeatsApi.as_view(), name="api-seats"),
    path("seats/<slug:id>/", seats.SeatApi.as_view(), name="api-seat"),
    path("invites/", invites.InvitesApi.as_view(), name="api-invites"),
    path("invites/<slug:id>/", invites.InviteApi.as_view(), name="api-invite"),
    path("party-link/", invites.PartyLinkApi.as_view(), name="api-party-link"),
]
