import json
from collections.abc import Mapping
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from rest_framework import serializers

from campaign.core.inputs import Name, Note, Shape, ask
from campaign.rules.limits import UPLOAD_BYTES
from campaign.rules.refusals import Invalid


class Answers(serializers.DictField):
    """An object, which in a multipart upload is sent as its JSON."""

    child = Name()

    def to_internal_value(self, data: Any) -> dict[str, str]:
        try:
            return super().to_internal_value(json.loads(data) if isinstance(data, str) else data)
        except (ValueError, RecursionError):
            raise serializers.ValidationError("Send a JSON object.") from None


class Sheet(Shape):
    """A roster or an award log, as a multipart `file` or as `text`."""

    file: UploadedFile | None = ask(serializers.FileField, default=None, allow_empty_file=True)
    text: str = ask(Note, default="", max_length=UPLOAD_BYTES, trim_whitespace=False)
    answers: Mapping[str, str] | None = ask(
        Answers, default=None, hint="By the `key` of each question that a preview gives."
    )


def sheet_from(file: UploadedFile | None, text: str) -> tuple[str, bytes]:
    """The name and the content of whichever was sent."""
    if bool(file) == bool(text.strip()):
        raise Invalid("file", "Choose a file or paste some rows, but not both.")
    return (file.name or "a file", file.read()) if file else ("pasted rows", text.encode())
