from django.urls import path

from artifacts.gear import views
from artifacts.gear.api import calculator, loadouts

pages = [
    path("gear/", views.PartyGearPage.as_view(), name="gear"),
    path("characters/<slug:id>/loadout/", views.LoadoutPage.as_view(), name="loadout"),
    path("characters/<slug:id>/ratings/", views.RatingsPage.as_view(), name="gear-ratings"),
    path("characters/<slug:id>/budget/", views.BudgetPage.as_view(), name="gear-budget"),
]

api = [
    path("gear/", loadouts.PartyGearApi.as_view(), name="api-gear"),
    path("characters/<slug:id>/loadout/", loadouts.LoadoutApi.as_view(), name="api-loadout"),
]

site_api = [
    path("rules/loadouts/", calculator.LoadoutCalculator.as_view(), name="api-rules-loadouts")
]
