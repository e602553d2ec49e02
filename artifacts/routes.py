from django.urls import path

from artifacts.api import artifacts, dealings
from artifacts.selectors import holdings
from artifacts.services.artifacts import delete_artifact
from artifacts.views import catalog, stacks
from campaign.core.pages.deleting import delete_route

pages = [
    path("artifacts/", stacks.InventoryPage.as_view(), name="artifacts"),
    path("artifacts/new/", stacks.NewArtifactPage.as_view(), name="artifact-new"),
    path("artifacts/<slug:id>/", stacks.ArtifactPage.as_view(), name="artifact"),
    path("artifacts/<slug:id>/edit/", stacks.EditArtifactPage.as_view(), name="artifact-edit"),
    delete_route("artifacts", "artifact", holdings.additions, delete_artifact, section="artifacts"),
    path("catalog/", catalog.CatalogPage.as_view(), name="catalog"),
    path("catalog/new/", catalog.EntryPage.as_view(), name="entry-new"),
    path("catalog/<slug:id>/edit/", catalog.EntryPage.as_view(), name="entry-edit"),
]

api = [
    *artifacts.ArtifactApi.urls("artifacts", "artifact"),
    *artifacts.CatalogApi.urls("catalog", "entry"),
    path("artifacts/<slug:id>/offers/", dealings.AdviceApi.as_view(), name="api-offers"),
    path("characters/<slug:id>/credit/", dealings.CreditApi.as_view(), name="api-credit"),
    path("gifts/", dealings.GiftsApi.as_view(), name="api-gifts"),
    path("open-loans/", dealings.OpenLoansApi.as_view(), name="api-open-loans"),
    path("purses/", dealings.PursesApi.as_view(), name="api-purses"),
]
