"""Lists the positions that play can reach under rules of your own."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterable
from typing import Any

from sprague._errors import InputError
from sprague._integers import shown
from sprague._limits import Limits, out_of
from sprague._numbering import options_of, unhashable
from sprague._sum import Sum

# About what each costs in a graph and in one analysis of it, beside a position's own object.
_VERTEX_BYTES = 400
_ARC_BYTES = 120


def explore(
    rules: Callable[[Any], Any], starts: Iterable[Any], limits: Limits
) -> tuple[list[Any], list[tuple[int, int]]]:
    """The positions, nearest first, and the arcs between their numbers."""
    deadline, room = time.monotonic() + limits[0], limits[1]
    numbers: dict[Any, int] = {}
    positions: list[Any] = []
    arcs: list[tuple[int, int]] = []

    def number(position: Any) -> int:
        nonlocal room
        try:
            at = numbers.setdefault(position, len(positions))
        except TypeError:
            raise unhashable(position, "use a tuple, and for several starts a list") from None
        if at == len(positions):
            if isinstance(position, Sum):
                cure = "give the whole position as one tuple"
                raise InputError(f"graph: {shown(position)} is a sum, and a vertex is not; {cure}")
            positions.append(position)
            room -= sys.getsizeof(position) + _VERTEX_BYTES
        return at

    def check_limits() -> None:
        if room < len(arcs) * _ARC_BYTES:
            raise out_of("memory")
        if time.monotonic() > deadline:
            raise out_of("time")

    for start in starts:
        number(start)
        check_limits()
    # The list grows as it is walked.
    for tail, position in enumerate(positions):
        check_limits()
        for option in options_of(rules, position):
            arcs.append((tail, number(option)))
            check_limits()
    return positions, arcs
