"""Hackenbush on Python's own vertices."""

from __future__ import annotations

import copy
from collections.abc import Hashable, Iterable
from typing import Any

from sprague import _limits, _native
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


def _green_edges(edges: Iterable[Any], colour: Hashable | None) -> Edges:
    read = Edges("hackenbush", edges, Palette("hackenbush", colour))
    for place, player in enumerate(read.players, 1):
        if player != "either":
            raise InputError(
                f"hackenbush, edge {place}: this edge is not green, so the picture has no Grundy "
                "number; give colour='none' to read every edge as green"
            )
    return read


def green_values_by_ground(
    edges: Iterable[Any], *, colour: Hashable | None = None
) -> dict[Any, int]:
    """The Grundy number of a green picture with each vertex as its only ground, in linear time.

    `edges` and `colour` are as for `Hackenbush`, but a ground that a graph marks is ignored. What
    has no path to the ground has fallen, and counts for nothing.
    """
    read = _green_edges(edges, colour)
    values = _native.values_by_ground(read.ends, range(len(read.numbers)))
    return dict(zip(read.numbers, values, strict=True))


def green_values_as_grounded(
    edges: Iterable[Any], grounds: Iterable[Any], *, colour: Hashable | None = None
) -> list[int]:
    """The Grundy numbers of a green picture as the vertices `grounds` join the ground in turn.

    Value `i` is for the first `i + 1` of them, and all the values take linear time. `edges` and
    `colour` are as for `Hackenbush`, but a ground that a graph marks is ignored. A part of the
    picture counts for nothing until one of its vertices is on the ground.
    """
    if isinstance(grounds, str | bytes | set | frozenset):
        raise TypeError(f"hackenbush: give the grounds in order, not a {type(grounds).__name__}")
    read = _green_edges(edges, colour)
    vertices = len(read.numbers)
    numbers = []
    for ground in grounds:
        number = read.number(ground)
        # A lone vertex has no edge to name it.
        if read.ends and number >= vertices:
            raise InputError(f"hackenbush: the ground {shown(ground)} is not a vertex")
        numbers.append(number)
    return _native.values_as_grounded(read.ends, numbers)
