"""A page with a form: it keeps what was typed, acts once, and never overwrites unasked."""

from copy import copy
from typing import Any, ClassVar

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from rest_framework.exceptions import ValidationError

from campaign.core.confirming import CHANGED, Outdated, must_be_as_seen, seal
from campaign.core.idempotency import once
from campaign.core.inputs import Ref, Shape, fingerprint
from campaign.core.inputs.errors import Errors, errors_of
from campaign.core.inputs.forms import Form
from campaign.core.inputs.namesakes import namesakes
from campaign.core.inputs.posted import from_form, from_query, players_start, with_withheld
from campaign.core.inputs.refs import start_of_edit
from campaign.core.pages.base import CampaignPage, SitePage, local
from campaign.core.pages.conflicts import Conflict
from campaign.core.wording import tell
from campaign.models import new_id
from campaign.rules.refusals import Invalid, Refusal

MORE_ROWS = 4


class SiteFormPage(SitePage):
    template_name = "forms/site_page.html"
    shape: type[Shape]
    fields_template = "forms/fields.html"
    preview_template = ""  # with one, the form has a live preview
    submit = "Save"
    intro = ""
    if_outdated = CHANGED
    outdated = False  # what was sent had been shown something else

    def current(self) -> dict[str, Any] | None:
        """For an edit: the thing as it is now. A save from an older copy is a conflict."""
        return None

    def initial(self) -> dict[str, Any]:
        """For something new: what the form starts with. A link's query string adds to it."""
        return {}

    def confirms(self, form: Form) -> object:
        """For a confirmation: what it shows, as plain data. If that changes, it is shown anew."""
        return None

    def preview(self, typed: Any) -> dict[str, Any]:
        """The context of `preview_template`."""
        return {}

    def save(self, typed: Any) -> str:
        """Call the service, and say where to go next. It runs under the campaign's lock."""
        raise NotImplementedError

    def back(self) -> str:
        """The `next` of the link that led here, if it had one."""
        return local(self.request.GET.get("next", ""))

    @property
    def keep_as(self) -> str:
        """The name under which the browser keeps what is typed. Each lens has its own."""
        viewer = self.viewer
        lens = (
            "" if not viewer else "hiding" if viewer.hiding else "gm" if viewer.is_gm else "player"
        )
        return f"{lens} {self.which_form()}"

    def which_form(self) -> str:
        query = self.request.GET.copy()
        query.pop("next", None)
        return f"{self.request.path}?{query.urlencode()}"

    def say(self, message: str) -> None:
        messages.success(self.request, message)

    def get(self, request: HttpRequest) -> HttpResponse:
        current = self.current()
        start = current or players_start(self.shape, self.viewer, request.GET) | self.initial()
        data = start | from_query(self.shape, request.GET)
        return self.show(Form(self.shape, self.viewer, data), fingerprint(current))

    def post(self, request: HttpRequest) -> HttpResponse:
        sent, action = request.POST, request.POST.get("action")
        form = Form(self.shape, self.viewer, self.posted())
        version = sent.get("version", "")
        if action == "more":
            form.blank_rows = MORE_ROWS
            return self.show(form, version)
        if action == "restore":  # what the browser kept of it: see static/typed.js
            return self.show(form, version)
        if action == "glance":
            return self.render({"form": form} | self.previewed(form), "forms/preview.html")
        if action == "preview":
            return self.show(form, version, self.previewed(form))
        try:
            url = once(
                lambda: self.checked_save(form, version),
                user=self.user,
                viewer=self.viewer,
                key=sent.get("key"),
                request=[request.path, form.data],
            )
        except (ValidationError, Invalid, Refusal) as error:
            form.errors, self.outdated = self.errors(error), isinstance(error, Outdated)
            if isinstance(error, Conflict):
                form.errors, version = error.errors, error.version
            elif isinstance(error, Refusal) and error.code == "key_reused":
                form.errors = {
                    "": ["This form was saved once already. Send it again to add another."]
                }
            return self.refused(form, version, 409 if isinstance(error, Refusal) else 400)
        except PermissionDenied as error:  # as when a thing changed hands while the form was open
            form.errors = {"": [str(error)]}
            return self.refused(form, version, 403)
        return redirect(url)

    def refused(self, form: Form, version: str, status: int) -> HttpResponse:
        """The form with its errors. A tap is only told why, and its page stays."""
        if self.request.headers.get("Tap"):
            words = " ".join(form.problems())
            response = HttpResponse(words, "text/plain; charset=utf-8", status)
        else:
            response = self.show(form, version, status=status)
        response["Refused"] = "1"
        return response

    def posted(self) -> dict[str, Any]:
        return from_form(self.shape, self.request.POST)

    def errors(self, error: ValidationError | Invalid | Refusal) -> Errors:
        return errors_of(error, self.viewer)

    def checked_save(self, form: Form, version: str) -> str:
        must_be_as_seen(
            self.request.POST.get("seen"), lambda: self.confirms(form), self.if_outdated
        )
        typed = form.parsed()
        current = self.current()
        if current is not None and fingerprint(current) != version:
            raise Conflict(Form(self.shape, self.viewer, current), form)
        url = self.save(typed)
        return self.back() or url

    def previewed(self, form: Form) -> dict[str, Any]:
        try:
            return {"previewed": True} | self.preview(form.parsed())
        except (ValidationError, Invalid, Refusal) as error:
            form.errors = self.errors(error)
            return {"refused": isinstance(error, Refusal)}
        except PermissionDenied as error:
            form.errors = {"": [str(error)]}
            return {"refused": True}

    def show(
        self, form: Form, version: str, preview: dict[str, Any] | None = None, status: int = 200
    ) -> HttpResponse:
        afresh = self.outdated or not form.errors
        # Before what it stands for is read, so that no change can fall between the two.
        seen = seal(self.confirms(form)) if afresh else self.request.POST.get("seen", "")
        if preview is None and self.preview_template and afresh:
            # On a copy, because a form that is still blank has done nothing wrong.
            preview = self.previewed(Form(form.shape, form.viewer, form.data))
        context = {
            "form": form,
            "version": version,
            "seen": seen,
            "key": new_id(),
            **(preview or {}),
        }
        return self.render(self.context() | context, status=status)

    def frame(self) -> dict[str, Any]:
        shown = ("fields_template", "preview_template", "submit", "intro", "keep_as")
        return (
            super().frame() | {name: getattr(self, name) for name in shown} | {"back": self.back()}
        )


class FormPage(SiteFormPage, CampaignPage):
    template_name = "forms/page.html"
    delete_route = ""  # of the thing that it edits, if a GM can delete that
    ref: ClassVar[type[Ref] | None] = None  # the kind of thing that it adds or edits

    def checked_save(self, form: Form, version: str) -> str:
        name = str(form.data.get("name", ""))
        warnings = namesakes(self.viewer, self.ref, name, self.kwargs.get("id"))
        url = super().checked_save(form, version)
        for warning in warnings:
            messages.warning(self.request, tell(self.viewer, warning))
        return url

    def posted(self) -> dict[str, Any]:
        """Hiding secrets never changes what is stored: what the form could not show stays in."""
        if not self.viewer.hiding:
            return super().posted()
        unhidden = copy(self)
        unhidden.viewer = self.viewer.with_secrets
        start = unhidden.initial() | from_query(self.shape, self.request.GET)
        return with_withheld(self.shape, super().posted(), start, self.viewer)

    def frame(self) -> dict[str, Any]:
        deletes = self.delete_route and self.viewer.is_gm and "id" in self.kwargs
        url = deletes and self.url(self.delete_route, self.kwargs["id"])
        return super().frame() | {"delete_url": url}


class ResourcePage(FormPage):
    """The GM's form for a new thing or, with an id in its path, for an existing one."""

    gm_only = True
    open_while_hiding = True  # for a new one: an edit's start is refused
    ref: ClassVar[type[Ref]]

    @property
    def key(self) -> str | None:
        return str(self.kwargs["id"]) if "id" in self.kwargs else None

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        current = self.current()
        self.title = f"Edit {current['name']}" if current else f"New {self.ref.noun}"

    def current(self) -> dict[str, Any] | None:
        return start_of_edit(self.viewer, self.shape, self.ref, self.key) if self.key else None
