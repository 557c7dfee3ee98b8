"""Hackenbush on Python's own vertices."""

from __future__ import annotations

import copy
from collections.abc import Hashable, Iterable
from typing import Any

from sprague import _limits
from sprague._colours import Palette
from sprague._edges import Edges
from sprague._errors import InputError
from sprague._integers import shown
from sprague._position import Position, Side, checked_side, checked_text
from sprague._report import Move


class Hackenbush(Position):
    """A picture, from edges `(u, v)` or `(u, v, colour)`, a data frame, or a NetworkX graph.

    A vertex is any hashable object. `ground` is one or several; by default those that the graph
    marks, or that are named `0` or `ground`. An edge's attribute `colour` or `color` is its colour.
    Any other is refused, unless `colour` names the one attribute to read, or is `"none"`. `blue`,
    `red` and `green` say how the data spells each colour, as in `blue=0, red=1`.
    """

    def __init__(
        self,
        edges: Iterable[Any],
        ground: Any = None,
        *,
        colour: Hashable | None = None,
        blue: Any = None,
        red: Any = None,
        green: Any = None,
    ) -> None:
        palette = Palette("hackenbush", colour, blue=blue, red=red, green=green)
        read = Edges("hackenbush", edges, palette)
        self._native = read.position("ground", ground)
        self._vertices = read.names()

    def winning_edges(
        self, player: Side | None = None, *, misere: bool = False
    ) -> list[tuple[Any, ...]]:
        """Every cut that wins, or wins for `player`, as `(u, v)` or `(u, v, colour)`.

        Parallel edges of one colour come once.
        """
        side = checked_side(player)
        edges = []
        for u, v, colour, mover in self._native.winning_cuts(bool(misere), _limits.current()):
            if side is None or mover in (side, "either"):
                ends = (self._vertices[u], self._vertices[v])
                edges.append(ends if colour is None else (*ends, colour))
        # A green edge may win for both players.
        return list(dict.fromkeys(edges))

    def play(self, move: Move | str | tuple[Any, ...]) -> Hackenbush:
        """The picture after a move, which may be an edge as `winning_edges` gives it."""
        if not isinstance(move, tuple):
            return super().play(move)
        if len(move) not in (2, 3):
            raise InputError(f"{shown(move)} is not an edge such as (0, 1) or (0, 1, 'blue')")
        u, v, *colours = (checked_text(str(field)) for field in move)
        after = copy.copy(self)
        after._native = self._native.cut((u, v), colours[0] if colours else None, _limits.current())
        return after

    def _state(self) -> Any:
        return str(self), self._vertices

    @classmethod
    def _from_state(cls, state: Any) -> Any:
        picture = object.__new__(cls)
        Position.__init__(picture, state[0], files=False)
        picture._vertices = state[1]
        return picture
