from django.urls import path

from characters.home import api as rest
from characters.home import views

pages = [path("home/", views.HomePage.as_view(), name="home")]

api = [
    path("news/", rest.NewsApi.as_view(), name="api-news"),
    path("characters/<slug:id>/next-ranks/", rest.NextRanksApi.as_view(), name="api-next-ranks"),
    path("standings/close-to-a-rank/", rest.CloseToARankApi.as_view(), name="api-close-to-a-rank"),
]
