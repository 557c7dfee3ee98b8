"""Works out a heap game's Grundy numbers."""

from __future__ import annotations

import json
import os

from sprague import _limits, _native
from sprague._integers import natural
from sprague._limits import LimitError
from sprague._position import checked_text
from sprague._sequence import Sequence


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
