from django.urls import path

from alliances.api.alliances import AllianceApi, LadderApi
from alliances.api.characters import MembershipsApi, MoveInApi, ProspectsApi
from alliances.views.alliances import AlliancesPage, LadderPage, NewAlliancePage, TermsPage
from alliances.views.characters import MoveInPage, ProspectsPage

pages = [
    path("alliances/", AlliancesPage.as_view(), name="alliances"),
    path("alliances/new/", NewAlliancePage.as_view(), name="alliance-new"),
    path("alliances/<slug:id>/edit/", TermsPage.as_view(), name="alliance-edit"),
    path("communities/<slug:id>/npc-ladder/", LadderPage.as_view(), name="npc-ladder"),
    path("characters/<slug:id>/prospects/", ProspectsPage.as_view(), name="prospects"),
    path("move-in/", MoveInPage.as_view(), name="move-in"),
]

api = [
    *AllianceApi.urls("alliances", "alliance"),
    path("communities/<slug:id>/npc-ladder/", LadderApi.as_view(), name="api-npc-ladder"),
    path("characters/<slug:id>/memberships/", MembershipsApi.as_view(), name="api-memberships"),
    path("characters/<slug:id>/prospects/", ProspectsApi.as_view(), name="api-prospects"),
    path("move-in/", MoveInApi.as_view(), name="api-move-in"),
]
