"""The solver for impartial rules of your own."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Any, Generic, TypeVar

from sprague import _native
from sprague._errors import InputError
from sprague._integers import natural
from sprague._limits import Limits
from sprague._numbering import Callback, Numbering, checked_rules
from sprague._sum import Sum, option_of
from sprague._table import Table

_Position = TypeVar("_Position", bound=Hashable)


class Solver(Generic[_Position]):
    """Solves an impartial game from a function that lists a position's options.

    A position is any hashable object, and an option is a position or a `Sum` of them. The last move
    wins, or with `misere=True` loses. The solver remembers what it finds, even when the time limit
    or an exception in the rules ends a search.
    """

    def __init__(
        self,
        rules: Callable[[_Position], Iterable[_Position | Sum[_Position]]],
        *,
        misere: bool = False,
        time_limit: float | None = None,
        memory_limit: float | None = None,
    ) -> None:
        self._rules = checked_rules(rules)
        self._is_misere = bool(misere)
        # In normal play the search's table is small beside the positions.
        share = 0.5 if misere else 1
        self._numbering = Numbering(_native.Search, time_limit, memory_limit, share)

    def grundy(self, position: _Position | Sum[_Position]) -> int:
        """The Grundy number, in normal play."""
        self._require_normal_play()
        return self._numbering.ask(
            lambda search, limits: search.grundy(
                self._callback(), self._numbering.parts(position), limits
            )
        )

    def first_player_wins(self, position: _Position | Sum[_Position]) -> bool:
        """Whether the player to move wins, by a search that is often shorter than `grundy`'s."""
        if self._is_misere:
            return bool(self.table([position])[0] == "N")
        if isinstance(position, Sum):
            return self.grundy(position) != 0
        return self._numbering.ask(
            lambda search, limits: search.first_player_wins(
                self._callback(), self._numbering.number(position), limits
            )
        )

    def winning_move(
        self, position: _Position | Sum[_Position]
    ) -> _Position | Sum[_Position] | None:
        """An option that wins, if there is one."""
        if not self._is_misere:
            return self.move_to(position, 0)
        numbering = self._numbering

        def question(search: _native.Search, limits: Limits) -> Any:
            move = search.misere_winning_move(self._callback(), numbering.parts(position), limits)
            return numbering.after(position, move)

        option: _Position | None = numbering.ask(question)
        return option

    def move_to(
        self, position: _Position | Sum[_Position], grundy: int
    ) -> _Position | Sum[_Position] | None:
        """An option with the given Grundy number, if there is one, in normal play."""
        self._require_normal_play()
        target = natural("grundy", grundy)
        if isinstance(position, Sum):
            change, parts = self.grundy(position) ^ target, position.parts
            for at, part in enumerate(parts if change else ()):
                if (after := self._move_to(part, self.grundy(part) ^ change)) is not None:
                    return Sum(*parts[:at], *after, *parts[at + 1 :])
            return None
        after = self._move_to(position, target)
        return None if after is None else option_of(after)

    def table(self, positions: Iterable[_Position | Sum[_Position]]) -> Table[Any]:
        """A list of the positions' Grundy numbers, or in misère play their outcomes, `N` or `P`."""

        def question(search: _native.Search, sums: list[list[int]], limits: Limits) -> list[Any]:
            if not self._is_misere:
                return search.table(self._callback(), sums, limits)
            wins = search.misere_table(self._callback(), sums, limits)
            return ["N" if is_won else "P" for is_won in wins]

        return self._numbering.table(positions, question)

    def _move_to(self, position: _Position, target: int) -> list[_Position] | None:
        numbering = self._numbering

        def question(search: _native.Search, limits: Limits) -> list[_Position] | None:
            numbers = search.move_to(self._callback(), numbering.number(position), target, limits)
            return None if numbers is None else numbering.positions(numbers)

        return numbering.ask(question)

    def _callback(self) -> Callback:
        return self._numbering.callback(self._rules)

    def _require_normal_play(self) -> None:
        if self._is_misere:
            raise InputError(
                "Grundy numbers do not decide misère play; ask for first_player_wins, "
                "winning_move or table"
            )
