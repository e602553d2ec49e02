"""A shape as an HTML form. `{{ form }}` renders all of it, and `{{ form.name }}` one field."""

import dataclasses
from collections.abc import Iterator, Mapping
from functools import cached_property
from operator import itemgetter
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaign.core.inputs import markup
from campaign.core.inputs.choices import Many, Ref
from campaign.core.inputs.errors import Errors
from campaign.core.inputs.fields import Points, label_of
from campaign.core.inputs.shapes import Shape, parse, serializer
from campaign.core.viewer import Viewer
from campaign.rules.refusals import Invalid

MOST_UNSEARCHED = 12  # chips
MOST_REPEATED = 200  # options, in each of several blank rows


@dataclasses.dataclass
class Form:
    shape: type[Shape]
    viewer: Viewer | None = None
    data: Mapping[str, Any] = dataclasses.field(default_factory=dict)
    errors: Errors = dataclasses.field(default_factory=dict)
    prefix: str = ""
    blank_rows: int = 1
    outer: "Form | None" = None  # of which this is a row or a part

    @cached_property
    def fields(self) -> dict[str, "Field"]:
        declared = serializer(self.shape).fields
        return {
            field.name: Field(self, field.name, declared[field.name], field.default)
            for field in dataclasses.fields(self.shape)
        }

    def __getitem__(self, name: str) -> "Field":
        return self.fields[name]

    def __str__(self) -> SafeString:
        return render_to_string("forms/fields.html", {"form": self})

    def main(self) -> list["Field"]:
        return [each for each in self.fields.values() if each.shown and not each.style.get("more")]

    def more(self) -> list["Field"]:
        return [each for each in self.fields.values() if each.shown and each.style.get("more")]

    @property
    def is_a_players(self) -> bool:
        return self.viewer is not None and not self.viewer.is_gm

    def parsed(self) -> Any:
        for name, field in serializer(self.shape).fields.items():
            if self.is_a_players and field.style.get("players_must") and not self.data.get(name):
                raise Invalid(name, "Choose one of yours.")
        data = (
            self.shape.as_meant(self.viewer.with_secrets, self.data) if self.viewer else self.data
        )
        return parse(self.shape, data, self.viewer)

    def leaves(self) -> Iterator["Field"]:
        for field in self.fields.values():
            yield from field.inner.leaves() if field.widget == "nested" else [field]

    def more_is_wrong(self) -> bool:
        return any(field.errors for field in self.more())

    def problems(self) -> list[str]:
        """Every error with its field's label, for the top of the form and for a live preview."""
        return [
            f"{self._label(path)}: {message}" if path else message
            for path, messages in self.errors.items()
            for message in messages
        ]

    def _label(self, path: str) -> str:
        name, *rest = path.split(".")
        field = self.fields.get(name)
        if field and isinstance(field.field, Many):
            rest = []
        words = [f"row {int(part) + 1}" if part.isdigit() else label_of(part) for part in rest]
        return ", ".join([field.label if field else label_of(name), *map(str.lower, words)])


class Field:
    def __init__(self, form: Form, name: str, field: Any, default: Any) -> None:
        self.form, self.field = form, field
        self.name = form.prefix + name
        self.id = f"id-{self.name.replace('.', '-')}"
        self.label, self.hint, self.required = field.label, field.help_text, field.required
        self.style = field.style
        self.widget = self.style.get("widget") or getattr(field, "widget", "text")
        has_default = default is not dataclasses.MISSING and default is not None
        self.default = field.to_representation(default) if has_default else None
        self.value = form.data.get(name, self.default)

    def __str__(self) -> SafeString:
        if not self.shown:
            return SafeString()
        return render_to_string(f"forms/widgets.html#{self.widget}", {"field": self})

    @property
    def shown(self) -> bool:
        return not (self.style.get("gm_only") and self.form.is_a_players)

    @property
    def blank(self) -> str:
        """What its empty option is called, if it has one."""
        if self.field.allow_null and not (
            self.style.get("players_must") and self.form.is_a_players
        ):
            return str(self.style.get("blank", "Choose…"))
        return "" if any(option["chosen"] for option in self.options) else "Choose…"

    @property
    def leader(self) -> "Field | None":
        """The field whose choice narrows this one's options."""
        return (self.form.outer or self.form).fields.get(self.style.get("follows", ""))

    @property
    def follows_the_day(self) -> bool:
        """Its options may be others on an earlier day."""
        source, form = getattr(self.field, "child", self.field), self.form
        dated = "day" in form.fields and not form.outer and isinstance(source, Ref)
        return bool(dated and form.viewer and source.once_offered(form.viewer, {"day": 1}))

    @property
    def errors(self) -> list[str]:
        """A list's include those of its items, which have no boxes of their own."""
        is_list = isinstance(self.field, Many)
        return [
            message
            for path, messages in self.form.errors.items()
            if path == self.name or (is_list and path.startswith(f"{self.name}."))
            for message in messages
        ]

    @property
    def text(self) -> str:
        if isinstance(self.value, list):
            return ", ".join(map(str, self.value))
        text = "" if self.value is None else str(self.value)
        return text.removesuffix(".00") if isinstance(self.field, Points) else text

    @property
    def ticked(self) -> bool:
        return str(self.value).lower() in ("true", "on", "1")

    @property
    def in_words(self) -> str:
        if self.widget == "checkbox":
            return "ticked" if self.ticked else "not ticked"
        if self.widget == "rows":
            rows = [self._form(self.field.child.shape, row, "") for row in self.value or ()]
            return "; ".join(" ".join(field.in_words for field in row.leaves()) for row in rows)
        if hasattr(getattr(self.field, "child", self.field), "options"):
            return ", ".join(option["label"] for option in self.options if option["chosen"])
        return self.text

    @cached_property
    def options(self) -> list[dict[str, Any]]:
        chosen = self.value if isinstance(self.value, list) else [self.value]
        source: Any = self.field.child if isinstance(self.field, Many) else self.field
        options: Any = source.options_for if isinstance(source, Ref) else source.options
        viewer, other = self.form.viewer, self.leader and self.leader.text
        typed = (self.form.outer or self.form).data
        then = source.once_offered(viewer, typed) if viewer and isinstance(source, Ref) else []
        aside = source.set_aside(viewer) if viewer and isinstance(source, Ref) else ()
        listed = [
            {"value": value, "label": label, "chosen": value in chosen, "aside": value in aside}
            for value, label in options(viewer, [*chosen, *then]).items()
            if not other or value in chosen or source.goes_with(viewer, value, other)
        ]
        return sorted(listed, key=itemgetter("aside"))

    @property
    def searchable(self) -> bool:
        return len(self.options) > MOST_UNSEARCHED and not self.style.get("within")

    @property
    def chips(self) -> tuple[SafeString, SafeString]:
        """Those in view and those folded away. A long list starts with what is chosen."""
        options = self.options
        if self.searchable and not self.style.get("saved_at_once"):
            options = sorted(options, key=lambda each: not each["chosen"])
        shown: list[markup.Option] = []
        folded: list[markup.Option] = []
        for each in options:
            seldom = self.widget == "hearers" or (each["aside"] and not self.style.get("within"))
            (folded if seldom and not each["chosen"] else shown).append(each)
        return markup.chips(self.name, shown), markup.chips(self.name, folded)

    @property
    def option_tags(self) -> SafeString:
        return markup.option_tags(self.options)

    @property
    def inner(self) -> Form:
        return self._form(self.field.shape, self.value or {}, f"{self.name}.")

    @property
    def rows(self) -> list[Form]:
        filled = list(self.value or [])
        blanks = max(self.form.blank_rows, self.style.get("rows", 2) - len(filled))
        rows = [
            self._form(self.field.child.shape, row, f"{self.name}.{number}.")
            for number, row in enumerate(filled + [{}] * blanks)
        ]
        # Typing in the last row brings another, so long lists need not be sent again and again.
        cells = [cell for row in rows[:1] for cell in row.fields.values()]
        long = sum(len(each.options) for each in cells if each.widget == "select") > MOST_REPEATED
        return rows[: len(filled) + self.form.blank_rows] if long else rows

    def _form(self, shape: type[Shape], data: Mapping[str, Any], prefix: str) -> Form:
        outer = self.form.outer or self.form
        return dataclasses.replace(self.form, shape=shape, data=data, prefix=prefix, outer=outer)
