"""What every API view gets: its viewer, its input, paging, and writes that happen once."""

import hashlib
from collections.abc import Callable
from typing import Any, ClassVar, cast

from django.http import HttpRequest, HttpResponseBase
from django.utils.http import parse_etags, quote_etag
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaign.accounts.models import User
from campaign.core.api.errors import Stale
from campaign.core.idempotency import once
from campaign.core.inputs import Count, Flag, Name, Shape, ask, fingerprint, parse
from campaign.core.inputs.built import lent
from campaign.core.inputs.posted import from_query
from campaign.core.inputs.shapes import S
from campaign.core.selectors.paging import Page, Paging
from campaign.core.selectors.table import viewer_for
from campaign.core.viewer import Viewer
from campaign.rules.limits import PAGE_SIZE
from campaign.rules.refusals import Invalid


class PageQuery(Shape):
    cursor: str = ask(Name, default="", hint="Follow `next` and do not make one up.")
    page_size: int = ask(Count, default=50, min_value=1, max_value=None, hint="Up to 500.")


class PreviewQuery(Shape):
    preview: bool = ask(Flag, default=False, hint="Answer 200 and store nothing.")


class Api(APIView):
    """A view outside any campaign. A write runs in one transaction, and honours its key."""

    viewer: Viewer = cast(Viewer, None)
    # False where a POST stores nothing, or answers with a secret that must not be kept.
    keeps_answers: ClassVar[bool] = True
    previews: ClassVar[bool] = False  # its writes look at `previewing`

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """DRF's own dispatch, with `handle` around the handler."""
        self.request = self.initialize_request(request, *args, **kwargs)
        self.headers = self.default_response_headers
        try:
            self.initial(self.request, *args, **kwargs)
            response = self.handle(self.request, kwargs)
        except Exception as error:
            response = self.handle_exception(error)
        return self.finalize_response(self.request, response, *args, **kwargs)

    def handle(self, request: Request, kwargs: dict[str, Any]) -> Any:
        method = (request.method or "").lower()
        if method.upper() not in self.allowed_methods:
            self.http_method_not_allowed(request)
        handler = getattr(self, method)
        if request.method in SAFE_METHODS or not self.keeps_answers:
            return handler(request, **kwargs)
        if self.previewing:
            if not self.previews:
                raise Invalid("preview", "This route has no preview, so nothing was done.")
            return handler(request, **kwargs)
        return self._write(lambda: handler(request, **kwargs))

    def _write(self, do: Callable[[], Response]) -> Response:
        request = self.request

        def answer() -> list[Any]:
            response = do()
            return [response.data, response.status_code, response.headers.get("ETag")]

        key = request.headers.get("Idempotency-Key") if request.method == "POST" else None
        sent = [request.get_full_path(), self.sent() if key else None]
        data, status, etag = once(answer, user=self.user, viewer=self.viewer, key=key, request=sent)
        return Response(data, status, headers={"ETag": etag} if etag else None)

    def sent(self) -> Any:
        """What was sent, to tell a repeat from another request with the same key."""
        uploads = [
            hashlib.file_digest(f, "sha256").hexdigest() for f in self.request.FILES.values()
        ]
        for upload in self.request.FILES.values():
            upload.seek(0)
        return [self.request.data, uploads]

    @property
    def previewing(self) -> bool:
        # Not `query`, which would drop a bare `?preview` and so record for real.
        asked = self.request.GET.get("preview")
        return asked is not None and parse(PreviewQuery, {"preview": asked}).preview

    def body(self, shape: type[S], *, over: dict[str, Any] | None = None) -> S:
        """The request's JSON as a shape. A PATCH is laid `over` what is there now."""
        data = self.request.data
        return parse(shape, over | data if over and isinstance(data, dict) else data, self.viewer)

    def query(self, shape: type[S]) -> S:
        return parse(shape, from_query(shape, self.request.GET), self.viewer)

    def paging(self) -> Paging:
        asked = self.query(PageQuery)
        return Paging(asked.cursor, min(asked.page_size, PAGE_SIZE))

    def show(self, serializer: type[Serializer], thing: Any, status: int = 200) -> Response:
        with lent(serializer, self.viewer) as teller:
            data = teller.to_representation(thing)
        return Response(data, status, headers={"ETag": quote_etag(fingerprint(data))})

    def show_page(self, serializer: type[Serializer], page: Page[Any]) -> Response:
        with lent(serializer, self.viewer) as teller:
            results = [teller.to_representation(item) for item in page.items]
        following = page.cursor and replace_query_param(
            self.request.build_absolute_uri(), "cursor", page.cursor
        )
        return Response({"results": results, "next": following})

    def must_match(self, current: Callable[[], Response]) -> None:
        """Honour If-Match. Compression makes an ETag weak, which is no reason to refuse it."""
        if header := self.request.headers.get("If-Match"):
            etags = {etag.removeprefix("W/") for etag in parse_etags(header)}
            if not etags & {"*", current()["ETag"]}:
                raise Stale


class CampaignApi(Api):
    """A view under campaigns/{id}/. Only a GM writes, unless it says otherwise."""

    gm_only: ClassVar[bool] = False  # even to read
    players_write: bool = False  # then its service decides who may

    def handle(self, request: Request, kwargs: dict[str, Any]) -> Any:
        kwargs = dict(kwargs)
        self.viewer = viewer_for(self.user, kwargs.pop("campaign_id"))
        writes = request.method not in SAFE_METHODS and request.method in self.allowed_methods
        if self.gm_only or (writes and not self.players_write):
            self.viewer.must_be_gm()
        return super().handle(request, kwargs)
