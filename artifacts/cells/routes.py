from django.urls import path

from artifacts.cells.api import CellsApi, SuppliesApi
from artifacts.cells.views import NeedsPage

pages = [path("artifacts/<slug:id>/needs/", NeedsPage.as_view(), name="artifact-needs")]

api = [
    path("artifacts/<slug:id>/cells/", CellsApi.as_view(), name="api-artifact-cells"),
    path("power-supplies/", SuppliesApi.as_view(), name="api-power-supplies"),
]
