from django.urls import path

from characters.robots.api import views as rest
from characters.robots.views.builder import BuilderPage
from characters.robots.views.pages import DeleteDesignPage, DesignsPage, SheetPage

pages = [
    path("robot-designs/", DesignsPage.as_view(), name="robot-designs"),
    path("robot-designs/new/", BuilderPage.as_view(), name="robot-design-new"),
    path("robot-designs/<slug:id>/", BuilderPage.as_view(), name="robot-design"),
    path("robot-designs/<slug:id>/delete/", DeleteDesignPage.as_view(), name="robot-design-delete"),
    path("robots/<slug:id>/", SheetPage.as_view(), name="robot"),
]

site_api = [
    path("rules/robot-parts/", rest.PriceListApi.as_view(), name="api-robot-parts"),
    path("rules/robot-designs/", rest.DesignCalculator.as_view(), name="api-robot-calculator"),
]

api = [
    *rest.DesignApi.urls("robot-designs", "robot-design"),
    path("robots/", rest.RobotsApi.as_view(), name="api-robots"),
    path("robots/<slug:id>/", rest.RobotApi.as_view(), name="api-robot"),
]
