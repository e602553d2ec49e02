from django.urls import path

from artifacts.power import views
from artifacts.power.api import calculator, reading

pages = [
    path("shields/", views.ShieldsPage.as_view(), name="shields"),
    path("suits/<slug:id>/", views.SuitPage.as_view(), name="suit"),
]

api = [
    path("shields/", reading.ShieldsApi.as_view(), name="api-shields"),
    path("suits/", reading.SuitsApi.as_view(), name="api-suits"),
    path("suits/<slug:id>/", reading.SuitApi.as_view(), name="api-suit"),
]

site_api = [
    path("rules/shield-rounds/", calculator.ShieldCalculator.as_view(), name="api-rules-shields")
]
