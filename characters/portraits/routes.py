from django.urls import path

from characters.portraits.api import PortraitApi
from characters.portraits.views import PortraitImage, PortraitPage

pages = [
    path("characters/<slug:id>/portrait/", PortraitPage.as_view(), name="portrait"),
    path("characters/<slug:id>/portrait/image/", PortraitImage.as_view(), name="portrait-image"),
]

api = [path("characters/<slug:id>/portrait/", PortraitApi.as_view(), name="api-portrait")]
