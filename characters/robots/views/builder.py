"""The builder. Its form holds the whole design, so nothing is stored until it is saved."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import ValidationError

from campaign.core.inputs import parse
from campaign.core.inputs.errors import errors_of
from campaign.core.inputs.forms import Field, Form
from campaign.core.inputs.posted import from_form
from campaign.core.pages.forms import FormPage
from campaign.core.selectors import one
from campaign.rules.refusals import Invalid
from characters.robots import selectors, services
from characters.robots.inputs import Parts, RobotDesignFields
from characters.robots.rules.appraisal import Appraisal
from characters.robots.rules.designs import STOCK, fit
from characters.robots.rules.parts import ESSENTIALS, PARTS, Group, Part, Upgrade


class BuilderPage(FormPage):
    template_name = "robots/builder.html"
    shape = RobotDesignFields
    section = "party"
    browsing: Group | None = None  # the list of parts that was last picked from

    def fetch_and_authorise(self) -> None:
        super().fetch_and_authorise()
        self.key = self.kwargs.get("id")
        current = self.current()
        self.title = f"Design: {current['name']}" if current else "Build a robot"

    def current(self) -> dict[str, Any] | None:
        return one(selectors.designs(self.viewer), self.key).as_typed() if self.key else None

    def initial(self) -> dict[str, Any]:
        stock = STOCK.get(self.request.GET.get("stock", ""))
        return {"name": stock.name, "parts": stock.design.as_json()} if stock else {}

    def post(self, request: HttpRequest) -> HttpResponse:
        sent = request.POST
        if not {"add", "remove", "action"} & sent.keys():
            return super().post(request)
        data = from_form(self.shape, sent)
        named = zip(
            _names(row.get("part", "") for row in data["parts"]), data["parts"], strict=True
        )
        data["parts"] = [row for name, row in named if name != sent.get("remove")]
        form = Form(self.shape, self.viewer, data)
        if (part := PARTS.get(sent.get("add", ""))) and (typed := self.parts_of(form)):
            data["parts"], self.browsing = fit(typed.design(), part).as_json(), part.group
        return self.show(Form(self.shape, self.viewer, data), sent.get("version", ""))

    def save(self, typed: RobotDesignFields) -> str:
        services.save_design(self.viewer, typed, self.key)
        self.say(f"Saved {typed.name}.")
        return self.url("robot-designs")

    def parts_of(self, form: Form) -> Parts | None:
        """The parts alone, since a design has figures before it has a name."""
        try:
            typed = parse(Parts, {"parts": form.data.get("parts", [])})
            typed.design()
        except (ValidationError, Invalid) as error:
            form.errors = errors_of(error) | form.errors
            return None
        return typed

    def show(
        self, form: Form, version: str, preview: dict[str, Any] | None = None, status: int = 200
    ) -> HttpResponse:
        form.blank_rows = 0
        typed = self.parts_of(form)
        appraisal = Appraisal(typed.design(), self.viewer.campaign.house_rules) if typed else None
        rows: list[dict[str, Any]] = [
            {"number": number, "form": row, "part": part, "upgrades": _upgrades(row, part)}
            for number, row in enumerate(form["parts"].rows)
            if (part := PARTS.get(row["part"].text))
        ]
        for row, name in zip(rows, _names(row["form"]["part"].text for row in rows), strict=True):
            row["name"] = name
        if typed and appraisal:
            counted = [row for row, each in zip(rows, typed.parts, strict=True) if each.count]
            for row, line in zip(counted, appraisal.lines, strict=True):
                row["line"] = line
        shelves = self.shelves(rows, appraisal)
        return super().show(form, version, {"appraisal": appraisal, "shelves": shelves}, status)

    def shelves(self, rows: list[Any], appraisal: Appraisal | None) -> list[dict[str, Any]]:
        """For each group: what is fitted, what could be, and whether to start with that open."""
        fitted = {group: [row for row in rows if row["part"].group is group] for group in Group}
        offers = appraisal.offers if appraisal else []
        needed = next((group for group in ESSENTIALS if not fitted[group]), None)
        opened = needed if self.browsing in (None, *ESSENTIALS) else self.browsing
        return [
            {
                "group": group,
                "essential": group in ESSENTIALS,
                "rows": fitted[group],
                "offers": [offer for offer in offers if offer.part.group is group],
                "open": group is opened,
            }
            for group in Group
        ]


def _names(parts: Iterable[str]) -> Iterator[str]:
    """What Remove calls each row: its part, and not its place, which another row takes next."""
    seen: Counter[str] = Counter()
    for part in parts:
        seen[part] += 1
        yield part if seen[part] == 1 else f"{part}.{seen[part]}"


def _upgrades(row: Form, part: Part) -> list[tuple[Upgrade, Field]]:
    return [(upgrade, row["upgrades"].inner[key]) for key, upgrade in part.upgrades.items()]
