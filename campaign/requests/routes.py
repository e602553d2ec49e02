from django.urls import path

from campaign.requests import api as rest
from campaign.requests import views

pages = [
    path("requests/", views.RequestsPage.as_view(), name="requests"),
    path("requests/new/<slug:path>/", views.AskPage.as_view(), name="request-new"),
    path("requests/<slug:id>/approve/", views.ApprovePage.as_view(), name="request-approve"),
    path("requests/<slug:id>/decline/", views.DeclinePage.as_view(), name="request-decline"),
    path("requests/<slug:id>/withdraw/", views.WithdrawPage.as_view(), name="request-withdraw"),
]

api = [
    path("requests/", rest.RequestsApi.as_view(), name="api-requests"),
    *rest.ask_routes(),
    path("requests/<slug:id>/", rest.RequestApi.as_view(), name="api-request"),
    path("requests/<slug:id>/approve/", rest.ApproveApi.as_view(), name="api-approve"),
    path("requests/<slug:id>/decline/", rest.DeclineApi.as_view(), name="api-decline"),
]
