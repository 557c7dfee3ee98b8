"""A heap game's Grundy numbers."""

from __future__ import annotations

import array
import json
import os
import sys
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from sprague import _limits, _native
from sprague._errors import InputError, LimitError
from sprague._integers import natural
from sprague._position import checked_text
from sprague._stored import Stored

if TYPE_CHECKING:
    from numpy import uint32
    from numpy.typing import NDArray


@dataclass(frozen=True, slots=True, kw_only=True)
class Sequence(Stored):
    """The Grundy numbers of a game's heaps, with the fields of `sprague sequence --json`."""

    game: str
    to: int
    """The last heap."""
    largest: int
    largest_at: int
    """The first heap with the largest value."""
    period: int | None
    """The least period; None unless it is proved."""
    preperiod: int | None
    """The first heap from which the values repeat; None unless that is proved."""
    _words: bytes | None = field(default=None, repr=False)

    @property
    def values(self) -> NDArray[uint32]:
        """The values from heap 0, as a read-only NumPy array, or without NumPy an `array.array`."""
        if self._words is None:
            raise InputError("this sequence is a summary, which has no values")
        try:
            import numpy
        except ImportError:
            values: Any = array.array("I", self._words)
            if sys.byteorder == "big":
                values.byteswap()
        else:
            values = numpy.frombuffer(self._words, dtype="<u4")
        return values  # type: ignore[no-any-return]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.values.astype(dtype or self.values.dtype, copy=bool(copy))


def sequence(
    game: str,
    to: int | None = None,
    *,
    summary: bool = False,
    checkpoint: str | os.PathLike[str] | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
) -> Sequence:
    """Works out the heaps 0 to `to` of a game such as `kayles` or `octal code=0.137`.

    Without `to` it runs until a period is proved. If the budget ends first, the `LimitError` has
    the heaps so far as its `partial`. `summary` leaves out the values. It resumes from
    `checkpoint`, and saves there at intervals, on Ctrl-C and at the end.
    """
    text, words, shortfall = _native.sequence(
        checked_text(game),
        None if to is None else natural("to", to),
        bool(summary),
        checkpoint,
        None if threads is None else natural("threads", threads, least=1),
        _limits.current(time_limit, memory_limit),
    )
    found = Sequence(**json.loads(text), _words=words)
    if shortfall is None and (summary or words is not None):
        return found
    error = LimitError(
        shortfall
        or f"the values up to heap {found.to} pass the memory limit; give summary=True, or solve "
        "the one heap"
    )
    error.partial = found
    raise error
