"""The exceptions. Each is named as a member of `sprague`, in tracebacks and in pickles."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Iterable
from typing import Any


class Error(ValueError):
    """There is no answer. The message names the cause and the place."""

    __module__ = "sprague"


class InputError(Error):
    """The input is wrong, or can be read in two ways."""

    __module__ = "sprague"


class CycleError(InputError):
    """Play can go on for ever, and the question needs it to end."""

    __module__ = "sprague"

    cycle: list[Any]
    """Each position leads to the next, and the last to the first."""

    def __init__(self, message: str, cycle: Iterable[Any] = ()) -> None:
        super().__init__(message)
        self.cycle = list(cycle)


class DivisionByZero(InputError, ZeroDivisionError):
    """Either `except` catches it."""


def cycle_error(opening: str, cycle: list[Any]) -> CycleError:
    skipped = [f"({len(cycle) - 20} more)"] if len(cycle) > 20 else []
    shown = [*map(str, cycle[:20]), *skipped, str(cycle[0])]
    return CycleError(f"{opening} {' -> '.join(shown)}", cycle)


def warn(messages: Iterable[str]) -> None:
    """Gives a `UserWarning` for each message, at the user's line that called the package."""
    for message in messages:
        frame = inspect.currentframe()
        level = 1
        while frame is not None and frame.f_globals.get("__package__") == "sprague":
            frame = frame.f_back
            level += 1
        warnings.warn(message, UserWarning, stacklevel=level)
