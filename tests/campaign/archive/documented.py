"""The list of tables in docs/campaign-file.md. After changing a model, write it anew with

uv run python -m tests.campaign.archive.documented
"""

import os
from pathlib import Path

import django
from django.apps import apps
from django.conf import settings
from django.db import models

PAGE = Path(__file__).parents[3] / "docs" / "campaign-file.md"
MARK = "<!-- The rest of this page is written by tests/campaign/archive/documented.py. -->\n"

TYPES = {
    models.BooleanField: "boolean",
    models.IntegerField: "integer",
    models.DateTimeField: "time",
    models.BinaryField: "base64",
    models.DateField: "date",
    models.JSONField: "JSON",
    models.CharField: "text",
    models.TextField: "text",
}


def listing():
    from campaign.archive.tables import tables, target_of

    def type_of(field):
        if field.is_relation and target_of(field) not in tables():
            return "always null"
        if field.is_relation:
            words = f"→ {target_of(field)}"
        else:
            words = next(words for kind, words in TYPES.items() if isinstance(field, kind))
        return f"{words} or null" if field.null else words

    rows = [
        f"| `{name}` | "
        + ", ".join("`id`" if f.name == "id" else f"`{f.name}` {type_of(f)}" for f in table.fields)
        + " |"
        for name, table in tables().items()
    ]
    left_out = sorted(
        f"`{model._meta.label_lower}`"
        for model in apps.get_models()
        if model._meta.app_config.name in settings.RENOWN_APPS
        and model._meta.label_lower not in tables()
    )
    lines = ["", "| Table | Fields |", "|---|---|", *rows, "", f"Left out: {', '.join(left_out)}."]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    prose, _, _ = PAGE.read_text("utf-8").partition(MARK)
    PAGE.write_text(prose + MARK + listing(), "utf-8")
