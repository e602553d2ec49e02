"""The real routes, and some views that go wrong on purpose."""

from django.db import OperationalError, connection, transaction
from django.http import HttpResponse
from django.urls import include, path
from django.views import View


def echo(request, **_):
    return HttpResponse(str(len(request.body)))


class Upload(View):
    takes_uploads = True

    def post(self, request):
        return echo(request)


def database_away(request):
    raise OperationalError("connection refused")


def fill_the_database(request):
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA max_page_count = 1")  # which SQLite raises to the present size
        try:
            with transaction.atomic():
                cursor.execute("CREATE TABLE ballast AS SELECT zeroblob(50000000)")
        finally:
            cursor.execute("PRAGMA max_page_count = 1073741823")


def bug(request):
    raise ZeroDivisionError


faults = [
    path("echo/", echo),
    path("echo/<word>/", echo),
    path("upload/", Upload.as_view()),
    path("away/", database_away),
    path("full/", fill_the_database),
    path("bug/", bug),
]
urlpatterns = [
    path("", include(faults)),
    path("api/v1/", include(faults)),
    path("", include("campaign.installation.urls")),
]
