"""The kinds of event that are about artifacts, loans and purses."""

from artifacts.selectors import holdings
from artifacts.stacks import STACK

__all__ = ["STACK", "holdings"]
