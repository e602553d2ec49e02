"""Options as HTML. A template's loop would take several times as long, over hundreds of them."""

from collections.abc import Iterable
from html import escape
from typing import Any

from django.utils.safestring import SafeString

Option = dict[str, Any]  # its `value`, its `label` and whether it is `chosen`


def chips(name: str, options: Iterable[Option]) -> SafeString:
    name = escape(name)
    return SafeString(
        "".join(
            f'<label class="chip"><input type="checkbox" name="{name}" '
            f'value="{escape(each["value"])}"{" checked" * each["chosen"]}>'
            f"{escape(each['label'])}</label>"
            for each in options
        )
    )


def option_tags(options: Iterable[Option]) -> SafeString:
    return SafeString(
        "".join(
            f'<option value="{escape(each["value"])}"{" selected" * each["chosen"]}>'
            f"{escape(each['label'])}</option>"
            for each in options
        )
    )
