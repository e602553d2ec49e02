from django.urls import path

from campaign.search.api import SearchApi
from campaign.search.views import SearchPage

pages = [path("search/", SearchPage.as_view(), name="search")]
api = [path("search/", SearchApi.as_view(), name="api-search")]
