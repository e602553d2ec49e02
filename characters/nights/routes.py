from django.urls import path

from campaign.core.pages.deleting import delete_route
from characters.nights import api as rest
from characters.nights import selectors, services, views

pages = [
    path("adventures/<slug:id>/tonight/", views.TonightPage.as_view(), name="tonight"),
    path("adventures/<slug:id>/nights/new/", views.NewNightPage.as_view(), name="night-new"),
    path("nights/<slug:id>/", views.NightPage.as_view(), name="night"),
    path("nights/<slug:id>/edit/", views.EditNightPage.as_view(), name="night-edit"),
    path("nights/<slug:id>/account/", views.AccountPage.as_view(), name="night-account"),
    path(
        "night-accounts/<slug:id>/delete/",
        views.DeleteAccountPage.as_view(),
        name="night-account-delete",
    ),
    delete_route("nights", "night", selectors.by_id, services.delete_night, section="adventures"),
]

api = [
    path("nights/", rest.NightsApi.as_view(), name="api-nights"),
    path("nights/<slug:id>/", rest.NightApi.as_view(), name="api-night"),
    path("nights/<slug:id>/accounts/", rest.AccountsApi.as_view(), name="api-night-accounts"),
    path("night-accounts/<slug:id>/", rest.AccountApi.as_view(), name="api-night-account"),
]
