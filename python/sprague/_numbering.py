"""What the solvers for your own rules share: numbered positions, limits and a lock."""

from __future__ import annotations

import os
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from sprague import _limits
from sprague._errors import CycleError, InputError, cycle_error
from sprague._integers import shown
from sprague._limits import LimitError, out_of
from sprague._sum import Sum, after_move, parts_of
from sprague._table import Table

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
    """A native search, and the positions that its numbers stand for.

    Numbers mean something only within a question. The positions and each of the search's tables
    may take a `share` of the memory limit.
    """

    def __init__(
        self,
        new_search: Callable[[], _Search],
        time_limit: float | None,
        memory_limit: float | None,
        share: float,
    ) -> None:
        _limits.current(time_limit, memory_limit)
        self._given = (time_limit, memory_limit)
        self._share = share
        self._new_search = new_search
        self._lock = threading.RLock()
        self._is_asked = False
        self._room = 0
        self._start_afresh()
        _LIVE.add(self)

    def _start_afresh(self) -> None:
        # One statement, so that Ctrl-C cannot part a search from its numbers.
        fresh: tuple[_Search, dict[Any, int], list[Any], int] = (self._new_search(), {}, [], 0)
        self._search, self._numbers, self._positions, self._bytes = fresh

    def ask(self, question: Callable[[_Search, _limits.Limits], _Answer]) -> _Answer:
        with self._lock:
            if self._is_asked:
                raise RuntimeError("the rules may not call their own solver; use a second one")
            seconds, memory = _limits.current(*self._given)
            self._room = min(memory, int(memory * self._share))
            try:
                self._is_asked = True
                return question(self._search, (seconds, self._room))
            except LimitError as error:
                # What fills the memory would leave no room for an easier question.
                if "memory limit" in str(error):
                    self._start_afresh()
                raise
            except CycleError as error:
                # One that came through the rules is another solver's, and has its positions.
                if error.args != ("",):
                    raise
                cycle = self.positions(error.cycle)
            finally:
                self._is_asked = False
        raise cycle_error("play need not end:", cycle)

    def table(
        self,
        positions: Iterable[Any],
        question: Callable[[_Search, list[list[int]], _limits.Limits], Iterable[_Answer]],
    ) -> Table[_Answer]:
        """Asks about many positions, which may come from an iterator that is slow or has no end."""
        seconds, memory = _limits.current(*self._given)
        deadline = time.monotonic() + seconds

        def time_left() -> float:
            if (left := deadline - time.monotonic()) < 0:
                raise out_of("time")
            return left

        # The iterator may ask the solver questions of its own, so it is used up first.
        given = []
        for position in positions:
            given.append(position)
            time_left()
            if len(given) * _ROW_BYTES > memory * self._share:
                raise out_of("memory")

        def ask_of_all(search: _Search, limits: _limits.Limits) -> Iterable[_Answer]:
            self._room -= len(given) * _ROW_BYTES
            sums = []
            for position in given:
                sums.append(self.parts(position))
                time_left()
            return question(search, sums, (time_left(), limits[1]))

        return Table(given, self.ask(ask_of_all))

    def callback(self, rules: Callable[[Any], Any]) -> Callback:
        def options(number: int) -> Iterator[Any]:
            return options_of(rules, self._positions[number])

        return Callback(options, self._numbers, self.parts, Sum)

    def positions(self, numbers: Iterable[int]) -> list[Any]:
        return [self._positions[number] for number in numbers]

    def after(self, position: Any, move: tuple[int, list[int]] | None) -> Any:
        """What is left of a position after a move: the place of a part, and what it leaves."""
        return None if move is None else after_move(position, move[0], self.positions(move[1]))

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
            self._is_asked = False


_LIVE: weakref.WeakSet[Numbering[Any]] = weakref.WeakSet()


def _recover_all() -> None:
    for numbering in _LIVE:
        numbering.recover_from_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_recover_all)
