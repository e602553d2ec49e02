"""What each worker of `renown serve` runs."""

import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.settings")
application = get_wsgi_application()

# Every view is imported now, so that the first visitor does not wait for it.
get_resolver().url_patterns  # noqa: B018
