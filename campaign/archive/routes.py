from django.urls import path

from campaign.archive import views
from campaign.archive.api import ExportApi, RestoreApi

site_pages = [path("restore/", views.RestorePage.as_view(), name="restore")]

pages = [
    path("export/", views.ExportPage.as_view(), name="export"),
    path("export/file/", views.ExportFile.as_view(), name="export-file"),
]

site_api = [path("campaign-files/", RestoreApi.as_view(), name="api-campaign-files")]

api = [path("export/", ExportApi.as_view(), name="api-export")]
