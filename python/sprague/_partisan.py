"""The solver for partisan rules of your own."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Any, Generic, TypeVar

from sprague import _native
from sprague._numbering import Callback, Numbering, checked_rules
from sprague._position import Side, is_left
from sprague._report import Outcome
from sprague._sum import Sum, after_move
from sprague._table import Table
from sprague._value import Value, wrap

_Position = TypeVar("_Position", bound=Hashable)


class PartisanSolver(Generic[_Position]):
    """Solves a game in which the players' moves differ, from a function for each player's options.

    A position is any hashable object, and an option is a position or a `Sum` of them. The last move
    wins. The solver remembers the options and the values that it finds.
    """

    def __init__(
        self,
        left: Callable[[_Position], Iterable[_Position | Sum[_Position]]],
        right: Callable[[_Position], Iterable[_Position | Sum[_Position]]],
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
    ) -> None:
        self._left, self._right = checked_rules(left), checked_rules(right)
        self._numbering = Numbering(_native.PartisanSearch, time_limit, memory_limit)

    def value(self, position: _Position | Sum[_Position]) -> Value:
        """The canonical form."""
        return self.table([position])[0]

    def table(self, positions: Iterable[_Position | Sum[_Position]]) -> Table[Value]:
        """A list of the positions' values."""
        given = self._numbering.listed(positions)
        forms = self._numbering.ask(
            lambda search, limits: search.values(
                self._callbacks(), list(map(self._numbering.parts, given)), limits
            )
        )
        return Table(given, map(wrap, forms))

    def outcome(self, position: _Position | Sum[_Position]) -> Outcome:
        """Who wins: `L`, `R`, `N` or `P`. It does not wait for the value."""
        return self._numbering.ask(
            lambda search, limits: search.outcome(
                self._callbacks(), self._numbering.parts(position), limits
            )
        )

    def winning_moves(
        self, position: _Position | Sum[_Position], player: Side
    ) -> list[_Position | Sum[_Position]]:
        """The options with which `"left"` or `"right"` wins. It does not wait for the value."""
        moves = self._numbering.ask(
            lambda search, limits: search.winning_moves(
                self._callbacks(), self._numbering.parts(position), is_left(player), limits
            )
        )
        return [self._after(position, move) for move in moves]

    def best_move(
        self, position: _Position | Sum[_Position], player: Side
    ) -> _Position | Sum[_Position] | None:
        """An option that wins if any does, and that no other beats. It needs the parts' values.

        It is None only if the player, `"left"` or `"right"`, cannot move.
        """
        move = self._numbering.ask(
            lambda search, limits: search.best_move(
                self._callbacks(), self._numbering.parts(position), is_left(player), limits
            )
        )
        return None if move is None else self._after(position, move)

    def _after(self, position: Any, move: tuple[int, list[int]]) -> Any:
        at, leaves = move
        return after_move(position, at, self._numbering.positions(leaves))

    def _callbacks(self) -> tuple[Callback, Callback]:
        return self._numbering.callback(self._left), self._numbering.callback(self._right)
