"""What each worker of `renown serve` runs."""

import gc
import multiprocessing
import os
import threading
from multiprocessing.process import BaseProcess

import django
from django.urls import get_resolver

from campaign.installation.handler import Handler


def _end_with(parent: BaseProcess) -> None:
    """A `serve` that is killed cannot stop its workers, which would keep the port."""
    parent.join()
    os._exit(1)


if _parent := multiprocessing.parent_process():
    threading.Thread(target=_end_with, args=[_parent], daemon=True).start()

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.settings")
django.setup()
application = Handler()

# Every view is imported now, so that the first visitor does not wait for it.
get_resolver().url_patterns  # noqa: B018

# What is loaded by now stays for good, so the collector need never look at it again.
gc.freeze()
