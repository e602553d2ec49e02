"""Chromium, against a live server."""

import shutil

import pytest
from django.conf import settings
from django.test import Client

from tests.support.needs import skip_or_fail

STAY_OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # The headless shell is Chromium without its windows, and a quarter faster.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    if not chromium:
        skip_or_fail("Chromium is not on PATH, so no browser test can run")
    return {**browser_type_launch_args, "executable_path": chromium, "args": STAY_OFFLINE}


def is_fault(message):
    # Chromium logs every 4xx as an error, but a refused form is the product at work.
    refused = "responded with a status of 4" in message.text
    return message.type == "error" and not (refused and "/static/" not in message.location["url"])


@pytest.fixture
def visit(browser, live_server, transactional_db):
    """Opens a blank window signed in as a user, or as nobody for None.

    Other options go to Playwright's context, such as `color_scheme` or `java_script_enabled`.
    A console error, which a CSP violation is, fails the test unless taken from `visit.faults`.
    """
    contexts, faults = [], []

    def open_window(user, width=1280, **options):
        viewport = {"width": width, "height": 900}
        options.setdefault("service_workers", "block")  # or a test's routes would miss requests
        context = browser.new_context(base_url=live_server.url, viewport=viewport, **options)
        contexts.append(context)
        context.on("console", lambda message: is_fault(message) and faults.append(message.text))
        context.on("weberror", lambda failure: faults.append(str(failure.error)))
        if user:
            client = Client()
            client.force_login(user)
            name = settings.SESSION_COOKIE_NAME
            context.add_cookies(
                [{"name": name, "value": client.cookies[name].value, "url": live_server.url}]
            )
        return context.new_page()

    open_window.faults = faults
    yield open_window
    for context in contexts:
        context.close()
    assert faults == []
