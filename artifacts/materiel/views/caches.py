"""Rolling a cache. All of it is in the page's address, so nothing is stored until it is kept."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from rest_framework.exceptions import ValidationError

from artifacts.materiel import selectors
from artifacts.materiel.inputs import CacheQuery
from artifacts.materiel.rules.rolling import KEY, Question
from campaign.core.inputs import parse
from campaign.core.inputs.errors import errors_of
from campaign.core.inputs.forms import Form
from campaign.core.inputs.posted import from_query
from campaign.core.pages.base import CampaignPage
from campaign.models import new_id
from campaign.rules.refusals import Invalid, Refusal


class CachePage(CampaignPage):
    template_name = "materiel/cache.html"
    title = "Materiel caches"
    section = "caches"
    gm_only = True
    open_while_hiding = True

    def get(self, request: HttpRequest) -> HttpResponse:
        query = request.GET.copy()
        if not (again := query.pop("again", None)):
            return super().get(request)
        # The other dice come typed, so a new seed rolls only the one that is dropped.
        if query.pop(again[0], None) or not query.get("seed", "").strip():
            query["seed"] = new_id()[:8]
        return redirect(f"{request.path}?{query.urlencode()}")

    def context(self) -> dict[str, Any]:
        form = Form(CacheQuery, self.viewer, from_query(CacheQuery, self.request.GET))
        try:
            typed = parse(CacheQuery, form.data, self.viewer)
        except ValidationError as error:
            form.errors = errors_of(error)
            return {"form": form}
        return {"form": form} | (self.rolled(typed) if typed.seed else {})

    def rolled(self, typed: CacheQuery) -> dict[str, Any]:
        query = self.request.GET
        boxes = {key: query.get(key, "").strip() for key in query if KEY.fullmatch(key)}
        # Anything but a small number is on no die, which the rules then say in their own words.
        numbers = {
            key: int(text) if text.isdecimal() and len(text) < 10 else 0
            for key, text in boxes.items()
            if text
        }
        tables = selectors.tables(self.viewer)
        roller = typed.roller(typed.seed, typed=numbers, tables=tables, attended=True)
        shown: dict[str, Any] = {"dice": roller.dice, "roller": roller, "rolled": True}
        try:
            cache = selectors.cache(self.viewer, roller, typed.options, typed.found_with)
            to_keep = selectors.to_keep(self.viewer, cache, typed.seed)
            rolls = ", ".join(map(str, roller.values))
            return shown | {"cache": cache, "to_keep": to_keep, "rolls": rolls}
        except Question as question:
            shown["question"] = question
            boxes.pop(question.key, None)
        except Invalid as error:
            shown |= {"error": error, "typo": boxes.pop(error.attr)}
        except Refusal as refusal:
            return {"refusal": refusal}
        reached = {die.key for die in roller.dice}
        return shown | {"unreached": {key: boxes[key] for key in boxes if key not in reached}}
