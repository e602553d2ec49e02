from django.urls import path

from artifacts.materiel import api as apis
from artifacts.materiel.views import caches, tables

pages = [
    path("caches/", caches.CachePage.as_view(), name="caches"),
    path("caches/tables/", tables.TablesPage.as_view(), name="materiel-tables"),
    path("caches/tables/<slug:id>/", tables.TablePage.as_view(), name="materiel-table"),
]

site_api = [path("rules/materiel/", apis.MaterielApi.as_view(), name="api-materiel")]

api = [
    path(
        "artifacts/<slug:id>/materiel/",
        apis.ArtifactMaterielApi.as_view(),
        name="api-artifact-materiel",
    ),
    path("characters/<slug:id>/programmes/", apis.ProgrammesApi.as_view(), name="api-programmes"),
    path("materiel-tables/", apis.TablesApi.as_view(), name="api-materiel-tables"),
    path("materiel-tables/<slug:id>/", apis.TableApi.as_view(), name="api-materiel-table"),
]
