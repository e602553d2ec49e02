"""What lets a phone install Renown. None of it depends on who asks, so all of it may be kept."""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

NIGHT = "#0b171e"
OFFLINE_NEEDS = ("renown.css", "icon.svg", "horizon.svg", "fonts/chakra-petch-600.woff2")


@require_safe
@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icon-{side}.png"), "sizes": f"{side}x{side}", "purpose": purpose}
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    described = {
        "name": "Renown",
        "description": "Your character's standing in Gamma World.",
        "start_url": "/",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page())


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, since a worker serves only what is under its own address."""
    files = [static(name) for name in OFFLINE_NEEDS]
    version = sha256(f"{_offline_page()}{files}".encode()).hexdigest()[:12]
    script = render_to_string("phone/service_worker.js", {"files": files, "version": version})
    return HttpResponse(script, "text/javascript")


def _offline_page() -> str:
    return render_to_string("phone/offline.html")  # with no request, so with no user in it
