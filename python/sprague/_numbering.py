"""What the solvers for your own rules share: numbered positions, limits and a lock."""

from __future__ import annotations

import os
import sys
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from sprague import _limits
from sprague._errors import CycleError, InputError, cycle_error
from sprague._integers import shown
from sprague._limits import out_of
from sprague._sum import Sum, parts_of

_Search = TypeVar("_Search")
_Answer = TypeVar("_Answer")

_ENTRY_BYTES = 150
"""About what a position costs in the tables, beside its own object."""
_ROW_BYTES = 300
"""About what a position costs a `Table` before the search starts."""


def checked_rules(rules: object) -> Any:
    if not callable(rules):
        raise TypeError("the rules must be a function from a position to its options")
    return rules


def options_of(rules: Callable[[Any], Any], position: Any) -> Iterator[Any]:
    options = rules(position)
    if not isinstance(options, Iterable):
        raise InputError(
            f"the rules gave {shown(options)} for {shown(position)}; give a list of options"
        )
    return iter(options)


def unhashable(position: Any, cure: str) -> InputError:
    return InputError(f"{shown(position)} cannot be a position, which must be hashable; {cure}")


class Callback(NamedTuple):
    """One function's rules, as the native searches take them."""

    options: Callable[[int], Iterator[Any]]
    numbers: dict[Any, int]
    number_parts: Callable[[Any], list[int]]
    sum_type: type


class Numbering(Generic[_Search]):
    """A native search, and the positions that its numbers stand for."""

    def __init__(
        self,
        new_search: Callable[[], _Search],
        time_limit: float | None,
        memory_limit: float | None,
    ) -> None:
        _limits.current(time_limit, memory_limit)
        self._given = (time_limit, memory_limit)
        self._new_search = new_search
        self._search = new_search()
        self._lock = threading.RLock()
        self._numbers: dict[Any, int] = {}
        self._positions: list[Any] = []
        self._bytes = self._room = 0
        _LIVE.add(self)

    def ask(self, question: Callable[[_Search, _limits.Limits], _Answer]) -> _Answer:
        """Positions may be numbered only within a question."""
        with self._lock:
            limits = _limits.current(*self._given)
            self._room = limits[1]
            try:
                return question(self._search, limits)
            except CycleError as error:
                # One that came through the rules is another solver's, and has its positions.
                if error.args != ("",):
                    raise
                cycle = self.positions(error.cycle)
        raise cycle_error("play need not end:", cycle)

    def listed(self, positions: Iterable[Any]) -> list[Any]:
        """The positions of a table, which may come from an iterator that has no end."""
        most = min(_limits.current(*self._given)[1] // _ROW_BYTES, sys.maxsize - 1)
        given = list(islice(positions, most + 1))
        if len(given) > most:
            raise out_of("memory")
        return given

    def callback(self, rules: Callable[[Any], Any]) -> Callback:
        def options(number: int) -> Iterator[Any]:
            return options_of(rules, self._positions[number])

        return Callback(options, self._numbers, self.parts, Sum)

    def positions(self, numbers: Iterable[int]) -> list[Any]:
        return [self._positions[number] for number in numbers]

    def parts(self, option: Any) -> list[int]:
        return [self.number(part) for part in parts_of(option)]

    def number(self, position: Any) -> int:
        try:
            number = self._numbers.get(position)
        except TypeError:
            raise unhashable(
                position, "use a tuple, or sprague.Sum for independent parts"
            ) from None
        if number is None:
            size = sys.getsizeof(position) + _ENTRY_BYTES
            if self._bytes + size > self._room:
                raise out_of("memory")
            # In this order, so that Ctrl-C between the lines leaves no number without a position.
            self._positions.append(position)
            number = self._numbers[position] = len(self._positions) - 1
            self._bytes += size
        return number

    def recover_from_fork(self) -> None:
        """Drops a search that another of the parent's threads was in, since it will never end.

        The positions keep their numbers, which are sound between any two lines.
        """
        if self._lock.acquire(blocking=False):
            self._lock.release()
        else:
            self._search = self._new_search()
            self._lock = threading.RLock()


_LIVE: weakref.WeakSet[Numbering[Any]] = weakref.WeakSet()


def _recover_all() -> None:
    for numbering in _LIVE:
        numbering.recover_from_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_recover_all)
