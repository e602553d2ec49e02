"""What every page gets: a signed-in user and, within a campaign, a viewer."""

from dataclasses import replace
from typing import Any, ClassVar, cast

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.views import View
from rest_framework.exceptions import ValidationError

from campaign.accounts.models import User
from campaign.core.changes.reading import latest_cursor
from campaign.core.inputs import parse
from campaign.core.inputs.forms import Form
from campaign.core.inputs.posted import from_query
from campaign.core.inputs.shapes import S
from campaign.core.selectors import table
from campaign.core.selectors.paging import Paging
from campaign.core.viewer import Viewer
from campaign.core.zones import known_zone
from campaign.rules.refusals import Invalid

HIDING = "hiding"


def lens_key(campaign_id: str) -> str:
    """Where the session keeps how a GM looks at a campaign: HIDING, or as a player's seat."""
    return f"lens:{campaign_id}"


def lens_of(request: HttpRequest, campaign_id: str) -> str:
    return str(request.session.get(lens_key(campaign_id), ""))


def local(url: str) -> str:
    """The URL if it is a path on this site, else nothing."""
    return url if url.startswith("/") and url_has_allowed_host_and_scheme(url, None) else ""


class SitePage(View):
    """A page outside any campaign. URL arguments are in `self.kwargs`."""

    template_name: str
    title = ""
    viewer: Viewer = cast(Viewer, None)

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            if request.headers.get("HX-Request"):  # the page stays, with what was typed on it
                return HttpResponse(status=401)
            return redirect_to_login(request.get_full_path())
        try:
            with timezone.override(known_zone(request.COOKIES.get("zone"))):  # the reader's today
                self.fetch_and_authorise()
                return super().dispatch(request)
        except (Invalid, ValidationError) as error:  # in the address; a form catches its own
            raise BadRequest from error

    def fetch_and_authorise(self) -> None:
        """Fetch what the page is about, or raise Http404 or PermissionDenied."""

    def context(self) -> dict[str, Any]:
        return {}

    def frame(self) -> dict[str, Any]:
        return {"title": self.title}

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.render(self.context())

    def render(
        self, context: dict[str, Any], template: str = "", status: int = 200
    ) -> HttpResponse:
        template = template or self.template_name
        response = render(self.request, template, self.frame() | context, status=status)
        # Or Back would show what is now hidden or signed out of, or a refresh as a whole page.
        add_never_cache_headers(response)
        return response


class CampaignPage(SitePage):
    gm_only: ClassVar[bool] = False
    # A GM's page is refused while they hide secrets, unless it is known to show none.
    open_while_hiding: ClassVar[bool] = False
    live: ClassVar[bool] = False  # it refreshes itself when there is news
    section = ""  # the link that the bar marks
    oneself: Viewer = cast(Viewer, None)  # the viewer, but for any lens

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return super().dispatch(request, *args, **kwargs)
        except (Http404, PermissionDenied) as error:
            if self.viewer is self.oneself:
                raise
            # In the campaign's own frame, which has the way back from the lens.
            status = 404 if isinstance(error, Http404) else 403
            context = CampaignPage.frame(self) | {"title": "Not from here", "live": False}
            return render(request, "campaign/unseen.html", context, status=status)

    def fetch_and_authorise(self) -> None:
        self.oneself = table.viewer_for(self.user, self.kwargs["campaign_id"])
        # Read before the page's content, so that no change can fall between the two.
        self.cursor = latest_cursor(self.oneself)
        self.viewer = self.through_lens()
        if self.request.method == "POST" and self.viewer.seat != self.oneself.seat:
            raise PermissionDenied
        if self.gm_only:
            self.viewer.must_be_gm()
            if not self.open_while_hiding:
                self.viewer.must_not_be_hiding()

    @property
    def lens(self) -> str:
        return lens_of(self.request, self.oneself.campaign.id) if self.oneself.is_gm else ""

    def through_lens(self) -> Viewer:
        oneself, lens = self.oneself, self.lens
        if lens == HIDING:
            return replace(oneself, hiding=True)
        if lens and (seat := table.seats(oneself).get(lens)):
            return Viewer(oneself.campaign, seat, seat.user.username)
        return oneself

    def frame(self) -> dict[str, Any]:
        key = self.oneself.seat.pulse if self.oneself.seat else ""
        pulse = f"{reverse('pulse', args=[key, self.cursor])}?{urlencode({'lens': self.lens})}"
        return super().frame() | {
            "viewer": self.viewer,
            "campaign": self.viewer.campaign,
            "oneself": self.oneself,
            "live": self.live,
            "pulse_url": pulse,
            "section": self.section,
            "shell": "campaign/refresh.html" if self.refreshing else "base.html",
        }

    @property
    def refreshing(self) -> bool:
        return self.live and self.request.headers.get("HX-Target") == "page"

    def url(self, name: str, *args: str) -> str:
        return reverse(name, args=[self.viewer.campaign.id, *args])

    def filters(self, shape: type[S]) -> tuple[S, Form]:
        """The query string as a shape, and the form that changes it."""
        data = from_query(shape, self.request.GET)
        return parse(shape, data, self.viewer), Form(shape, self.viewer, data)

    def paging(self, size: int = 20) -> Paging:
        return Paging(self.request.GET.get("cursor", ""), size)
