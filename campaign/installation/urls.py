"""Gathers every app's routes.

An app's `routes` module may list `pages` and `api`, which go under a campaign's own path, and
`site_pages` and `site_api`, which are outside any campaign.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from django.urls import include, path
from drf_spectacular.views import SpectacularSwaggerSplitView

from campaign.installation.description import DescriptionApi

_modules = [
    import_module(name)
    for name in (f"{app}.routes" for app in settings.RENOWN_APPS)
    if find_spec(name)
]


def _gathered(name: str) -> Any:
    return include([route for module in _modules for route in getattr(module, name, ())])


urlpatterns = [
    path("", _gathered("site_pages")),
    path("c/<slug:campaign_id>/", _gathered("pages")),
    path("api/v1/campaigns/<slug:campaign_id>/", _gathered("api")),
    path("api/v1/", _gathered("site_api")),
    path("api/v1/schema/", DescriptionApi.as_view(), name="api-schema"),
    path("api/docs/", SpectacularSwaggerSplitView.as_view(url_name="api-schema"), name="api-docs"),
]
