"""The solver for rules of your own."""

from __future__ import annotations

import os
import sys
import threading
import weakref
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sprague import _limits, _native
from sprague._errors import CycleError, InputError, cycle_error
from sprague._integers import natural, shown
from sprague._limits import LimitError
from sprague._stored import Stored

_Position = TypeVar("_Position", bound=Hashable)
_Answer = TypeVar("_Answer")

_ENTRY_BYTES = 150
"""About what a position costs in the tables, beside its own object."""


@dataclass(frozen=True, init=False, repr=False)
class Sum(Stored, Generic[_Position]):
    """Independent positions, of which a move changes one. `Sum()` is the game with no moves."""

    parts: tuple[_Position, ...]

    def __init__(self, *parts: _Position | Sum[_Position]) -> None:
        object.__setattr__(self, "parts", tuple(each for part in parts for each in _parts(part)))

    def __repr__(self) -> str:
        return f"Sum({', '.join(map(repr, self.parts))})"

    def _state(self) -> Any:
        return self.parts

    @classmethod
    def _from_state(cls, state: Any) -> Any:
        return cls(*state)


def _parts(position: Any) -> tuple[Any, ...]:
    return position.parts if isinstance(position, Sum) else (position,)


class Solver(Generic[_Position]):
    """Solves an impartial game, in normal play, from a function that lists a position's options.

    A position is any hashable object, and an option is a position or a `Sum` of them. The solver
    remembers what it finds, even when a limit or an exception in the rules ends a search.
    """

    def __init__(
        self,
        rules: Callable[[_Position], Iterable[_Position | Sum[_Position]]],
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
    ) -> None:
        if not callable(rules):
            raise TypeError("the rules must be a function from a position to its options")
        _limits.current(time_limit, memory_limit)
        self._rules = rules
        self._given = (time_limit, memory_limit)
        self._search = _native.Search()
        self._lock = threading.RLock()
        self._numbers: dict[Any, int] = {}
        self._positions: list[Any] = []
        self._bytes = self._room = 0
        _SOLVERS[id(self)] = self

    def grundy(self, position: _Position | Sum[_Position]) -> int:
        """The Grundy number."""
        return self._ask(
            lambda limits: self._search.grundy(self._options, self._number_parts(position), limits)
        )

    def first_player_wins(self, position: _Position | Sum[_Position]) -> bool:
        """Whether the player to move wins, by a search that is often shorter than `grundy`'s."""
        if isinstance(position, Sum):
            return self.grundy(position) != 0
        return self._ask(
            lambda limits: self._search.first_player_wins(
                self._options, self._number(position), limits
            )
        )

    def winning_move(
        self, position: _Position | Sum[_Position]
    ) -> _Position | Sum[_Position] | None:
        """An option that wins, if there is one."""
        return self.move_to(position, 0)

    def move_to(
        self, position: _Position | Sum[_Position], grundy: int
    ) -> _Position | Sum[_Position] | None:
        """An option with the given Grundy number, if there is one."""
        target = natural("grundy", grundy)
        if isinstance(position, Sum):
            change, parts = self.grundy(position) ^ target, position.parts
            for at, part in enumerate(parts if change else ()):
                if (after := self._move_to(part, self.grundy(part) ^ change)) is not None:
                    return Sum(*parts[:at], *after, *parts[at + 1 :])
            return None
        after = self._move_to(position, target)
        return None if after is None else after[0] if len(after) == 1 else Sum(*after)

    def _move_to(self, position: _Position, target: int) -> list[_Position] | None:
        numbers = self._ask(
            lambda limits: self._search.move_to(
                self._options, self._number(position), target, limits
            )
        )
        return None if numbers is None else [self._positions[number] for number in numbers]

    def _ask(self, question: Callable[[_limits.Limits], _Answer]) -> _Answer:
        with self._lock:
            limits = _limits.current(*self._given)
            self._room = limits[1]
            try:
                return question(limits)
            except CycleError as error:
                # One that came through the rules is another solver's, and has its positions.
                if error.args != ("",):
                    raise
                cycle = [self._positions[number] for number in error.cycle]
        raise cycle_error("play need not end:", cycle)

    def _recover_from_fork(self) -> None:
        """Drops a search that another of the parent's threads was in, since it will never end.

        The positions keep their numbers, which are sound between any two lines.
        """
        if self._lock.acquire(blocking=False):
            self._lock.release()
        else:
            self._search = _native.Search()
            self._lock = threading.RLock()

    def _options(self, number: int) -> Iterator[list[int]]:
        position = self._positions[number]
        options = self._rules(position)
        if not isinstance(options, Iterable):
            raise InputError(
                f"the rules gave {shown(options)} for {shown(position)}; give a list of options"
            )
        return map(self._number_parts, options)

    def _number_parts(self, option: Any) -> list[int]:
        return [self._number(part) for part in _parts(option)]

    def _number(self, position: Any) -> int:
        try:
            number = self._numbers.get(position)
        except TypeError:
            raise InputError(
                f"{shown(position)} cannot be a position, which must be hashable; use a tuple, or "
                "sprague.Sum for independent parts"
            ) from None
        if number is None:
            size = sys.getsizeof(position) + _ENTRY_BYTES
            if self._bytes + size > self._room:
                raise LimitError(
                    "the search reached its memory limit with no answer; raise memory_limit"
                )
            # In this order, so that Ctrl-C between the lines leaves no number without a position.
            self._positions.append(position)
            number = self._numbers[position] = len(self._positions) - 1
            self._bytes += size
        return number


_SOLVERS: weakref.WeakValueDictionary[int, Solver[Any]] = weakref.WeakValueDictionary()
"""Every live solver, by its `id`, since a subclass need not be hashable."""


def _recover_solvers() -> None:
    for solver in _SOLVERS.values():
        solver._recover_from_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_recover_solvers)
