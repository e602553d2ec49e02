"""Renown's own routes, and beside them the bare views that it is measured against."""

from django.http import HttpResponse
from django.template import engines
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from campaign.installation import urls
from campaign.models import Adventure, Campaign

PAGE = engines["django"].from_string("<h1>{{ campaign.name }}</h1><p>Day {{ campaign.day }}</p>")


def read(request, id):
    return HttpResponse(PAGE.render({"campaign": Campaign.objects.get(id=id)}))


@csrf_exempt
def write(request, id):
    Adventure.objects.create(campaign_id=id, name="The floor")
    return HttpResponse(status=201)


# First, so that the floor does not pay for passing over Renown's routes.
urlpatterns = [path("floor/read/<id>/", read), path("floor/write/<id>/", write), *urls.urlpatterns]
