from django.urls import path

from campaign.core.pages.deleting import delete_route
from characters.bestiary import api as rest
from characters.bestiary import views
from characters.bestiary.selectors import creatures
from characters.bestiary.services import delete_creature

pages = [
    path("creatures/", views.BestiaryPage.as_view(), name="creatures"),
    path("creatures/new/", views.CreaturePage.as_view(), name="creature-new"),
    path("creatures/paste/", views.PastePage.as_view(), name="creatures-paste"),
    path("creatures/copy/", views.CopyPage.as_view(), name="creatures-copy"),
    path("creatures/from-fight/", views.FromFightPage.as_view(), name="creatures-from-fight"),
    path("creatures/<slug:id>/edit/", views.CreaturePage.as_view(), name="creature-edit"),
    delete_route("creatures", "creature", creatures, delete_creature, section="creatures"),
]

api = [
    path("creatures/paste/", rest.PasteApi.as_view(), name="api-creatures-paste"),
    path("creatures/copy/", rest.CopyApi.as_view(), name="api-creatures-copy"),
    path("creatures/from-fight/", rest.FromFightApi.as_view(), name="api-creatures-from-fight"),
    *rest.CreatureApi.urls("creatures", "creature"),
]
