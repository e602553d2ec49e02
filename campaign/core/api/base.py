"""What every API view gets: its viewer, its input, paging, and writes that happen once."""

import dataclasses
import hashlib
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, cast
from urllib.parse import quote

from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils.http import parse_etags, quote_etag
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaign.accounts.models import Token, User
from campaign.core.api.errors import Stale
from campaign.core.api.tokens import WithinTokenLimits, through
from campaign.core.idempotency import once
from campaign.core.inputs import Count, Flag, Name, Shape, ask, fingerprint, parse
from campaign.core.inputs.built import with_viewer
from campaign.core.inputs.posted import from_query
from campaign.core.inputs.shapes import S
from campaign.core.selectors.paging import Page, Paging
from campaign.core.selectors.table import viewer_for
from campaign.core.viewer import Viewer
from campaign.rules.limits import PAGE_SIZE
from campaign.rules.refusals import Invalid

IGNORED = "Renown-Ignored-Parameters"


class PageQuery(Shape):
    cursor: str = ask(Name, default="", hint="Follow `next` and do not make one up.")
    page_size: int = ask(Count, default=50, min_value=1, max_value=None, hint="Up to 500.")


class PreviewQuery(Shape):
    preview: bool = ask(Flag, default=False, hint="Answer 200 and store nothing.")


class Api(APIView):
    """A view outside any campaign. A write runs in one transaction, and honours its key."""

    viewer: Viewer = cast(Viewer, None)
    keeps_answers: ClassVar[bool] = True  # False where an answer is a secret that must not be kept
    previews: ClassVar[bool] = False  # its writes look at `previewing`
    takes_uploads: ClassVar[bool] = False

    permission_classes = [IsAuthenticated, WithinTokenLimits]
    in_campaign: ClassVar[bool] = False
    # It shows, makes or takes what would outlast a token: another token, an invite, a secret.
    handles_credentials: ClassVar[bool] = False
    needs_full_access: ClassVar[bool] = False  # even to read
    any_token_reads: ClassVar[bool] = False  # though it is outside any campaign
    stores_nothing: ClassVar[bool] = False

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    @property
    def token(self) -> Token:
        return cast(Token, self.request.auth)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.understood = {"format"}  # DRF's own; `query` adds the parameters that it reads
        self.fetch_and_authorise()
        if self.writing:
            if self.previewing and not self.previews:
                raise Invalid("preview", "This route has no preview, so nothing was done.")
            # DRF looks for the handler after this, and on the instance, where viewsets bind theirs.
            name = str(request.method).lower()
            setattr(self, name, partial(self._write, getattr(self, name)))

    def fetch_and_authorise(self) -> None:
        """Raise Http404 or PermissionDenied, unless the user may be here."""

    @property
    def writing(self) -> bool:
        method = self.request.method
        return method not in SAFE_METHODS and method in self.allowed_methods

    def _write(self, handler: Callable[..., Response], request: Request, **path: Any) -> Response:
        def do() -> Response:
            if request.method != "POST":
                self.must_match(lambda: cast(Any, self).get(request, **path))
            return handler(request, **path)

        def answer() -> list[Any]:
            response = do()
            return [response.data, response.status_code, response.headers.get("ETag")]

        if self.previewing or self.stores_nothing or not self.keeps_answers:
            return do()
        # Read now, so that it is not read under the lock.
        _ = request.data if self.takes_uploads else request.body
        key = request.headers.get("Idempotency-Key") if request.method == "POST" else None
        sent = [request.get_full_path(), self.sent() if key else None]
        data, status, etag = once(answer, user=self.user, viewer=self.viewer, key=key, request=sent)
        return Response(data, status, headers={"ETag": etag} if etag else None)

    def must_match(self, now: Callable[[], Response]) -> None:
        """Honour If-Match. Compression makes an ETag weak, which is no fault."""
        if header := self.request.headers.get("If-Match"):
            current = now()["ETag"]
            if not {"*", current} & {etag.removeprefix("W/") for etag in parse_etags(header)}:
                raise Stale

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        if response.status_code < 300 and (ignored := request.GET.keys() - self.understood):
            names = [quote(name[:50], safe="") for name in sorted(ignored)[:10]]
            response[IGNORED] = ", ".join(names)
        return super().finalize_response(request, response, *args, **kwargs)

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
        self.understood.add("preview")
        asked = self.request.GET.get("preview")
        return asked is not None and parse(PreviewQuery, {"preview": asked}).preview

    def body(self, shape: type[S], *, over: dict[str, Any] | None = None) -> S:
        """The request's JSON as a shape. A PATCH is laid `over` what is there now."""
        data = self.request.data
        return parse(shape, over | data if over and isinstance(data, dict) else data, self.viewer)

    def query(self, shape: type[S]) -> S:
        self.understood.update(field.name for field in dataclasses.fields(shape))
        return parse(shape, from_query(shape, self.request.GET), self.viewer)

    def paging(self) -> Paging:
        asked = self.query(PageQuery)
        return Paging(asked.cursor, min(asked.page_size, PAGE_SIZE))

    def show(self, serializer: type[Serializer], thing: Any, status: int = 200) -> Response:
        with with_viewer(serializer, self.viewer) as teller:
            data = teller.to_representation(thing)
        return Response(data, status, headers={"ETag": quote_etag(fingerprint(data))})

    def show_page(self, serializer: type[Serializer], page: Page[Any]) -> Response:
        with with_viewer(serializer, self.viewer) as teller:
            results = [teller.to_representation(item) for item in page.items]
        following = page.cursor and replace_query_param(
            self.request.build_absolute_uri(), "cursor", page.cursor
        )
        return Response({"results": results, "next": following})


class CalculatorApi(Api):
    """Answers from the rules alone, for no campaign."""

    stores_nothing = any_token_reads = True


class CampaignApi(Api):
    """A view under campaigns/{id}/. Only a GM writes, unless it says otherwise."""

    in_campaign = True
    gm_only: ClassVar[bool] = False  # even to read
    players_write: bool = False  # then its service decides who may

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.campaign_id = kwargs.pop("campaign_id")  # a handler has the viewer instead
        return super().dispatch(request, *args, **kwargs)

    def fetch_and_authorise(self) -> None:
        if not self.token.reaches(self.campaign_id):
            raise Http404("No such campaign.")
        self.viewer = through(self.token, viewer_for(self.user, self.campaign_id))
        if self.gm_only or (self.writing and not self.players_write):
            self.viewer.must_be_gm()
