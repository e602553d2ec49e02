from django.urls import path

from characters.claims import api as rest
from characters.claims import views

pages = [
    path("claims/new/", views.ClaimPage.as_view(), name="claim-new"),
    path("claims/propose/", views.ProposePage.as_view(), name="claim-propose"),
    path("claims/<slug:id>/approve/", views.ApprovePage.as_view(), name="claim-approve"),
    path("claims/<slug:id>/decline/", views.DeclinePage.as_view(), name="claim-decline"),
    path("claims/<slug:id>/withdraw/", views.WithdrawPage.as_view(), name="claim-withdraw"),
]

api = [
    path("claims/", rest.ClaimsApi.as_view(), name="api-claims"),
    path("claims/proposals/", rest.ProposalsApi.as_view(), name="api-proposals"),
    path("claims/<slug:id>/", rest.ClaimApi.as_view(), name="api-claim"),
    path("claims/<slug:id>/approve/", rest.ApproveApi.as_view(), name="api-claim-approve"),
    path("claims/<slug:id>/decline/", rest.DeclineApi.as_view(), name="api-claim-decline"),
]
