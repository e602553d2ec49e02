"""What is wrong with an input, as messages for the fields at fault."""

from collections.abc import Iterator
from typing import Any

from rest_framework.exceptions import ValidationError

from campaign.core.viewer import Viewer
from campaign.rules.refusals import Invalid, Refusal

Errors = dict[str, list[str]]  # by dotted path; "" is the form as a whole
FAULTS = (ValidationError, Invalid, Refusal)  # every way in which an input is turned down


def errors_of(error: ValidationError | Invalid | Refusal, viewer: Viewer | None = None) -> Errors:
    if isinstance(error, Refusal):
        secrets = viewer is not None and viewer.sees_secrets
        return {"": [refusal.told(secrets=secrets) for refusal in error.reasons()]}
    if isinstance(error, Invalid):
        return {error.attr: [error.detail]}
    errors: Errors = {}
    for path, message in _flatten(error.detail, ()):
        errors.setdefault(".".join(path), []).append(message)
    return errors


def in_words(fault: ValidationError | Invalid | Refusal, viewer: Viewer) -> str:
    return " ".join(text for texts in errors_of(fault, viewer).values() for text in texts)


def _flatten(detail: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(detail, str):
        yield path, detail
        return
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        unnamed = key == "non_field_errors" or (isinstance(key, int) and isinstance(inner, str))
        yield from _flatten(inner, path if unnamed else (*path, str(key)))
