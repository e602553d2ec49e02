"""What to do without a program that a test needs."""

import os
import warnings

import pytest


def skip_or_fail(reason):
    """A loud skip on a developer's machine, and a failure in CI."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    warnings.warn(f"TESTS WERE SKIPPED: {reason}", stacklevel=2)
    pytest.skip(reason)
