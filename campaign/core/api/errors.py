"""How refusals and malformed requests become the API's errors."""

from django.core.exceptions import PermissionDenied
from django.db import InterfaceError, OperationalError
from drf_standardized_errors import formatter, handler
from drf_standardized_errors.types import Error
from rest_framework import exceptions

from campaign.rules.refusals import Invalid, Refusal


class Refused(exceptions.APIException):
    status_code = 409


class Stale(exceptions.APIException):
    status_code = 412
    default_code = "precondition_failed"
    default_detail = "This has changed since you read it. Read it again, and send its new ETag."


class ExceptionHandler(handler.ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        if isinstance(exc, Refusal):
            viewer = getattr(self.context["view"], "viewer", None)
            secrets = viewer is not None and viewer.sees_secrets
            told = [(each.told(secrets=secrets), each.code) for each in exc.reasons()]
            return Refused([exceptions.ErrorDetail(*each) for each in told])
        if isinstance(exc, Invalid):
            return exceptions.ValidationError({exc.attr: [exc.detail]})
        if isinstance(exc, PermissionDenied):
            return exceptions.PermissionDenied(str(exc) or None)
        return super().convert_known_exceptions(exc)

    def should_not_handle(self, exc: Exception) -> bool:
        # The middleware answers 503 when the database is away.
        return isinstance(exc, OperationalError | InterfaceError) or super().should_not_handle(exc)


class ExceptionFormatter(formatter.ExceptionFormatter):
    def get_errors(self) -> list[Error]:
        """A fault of a whole list or object is named by that field, and not by DRF's own key."""
        errors = super().get_errors()
        for error in errors:
            error.attr = (error.attr or "").removesuffix("non_field_errors").rstrip(".") or None
        return errors
