"""Edges between Python objects, on their way to the engine."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from sprague import _native, _rows
from sprague._colours import Palette, as_text
from sprague._errors import InputError, warn
from sprague._integers import shown
from sprague._position import checked_text
from sprague._report import Player

_Notes = list[tuple[str, str]]
"""Attributes, each as its name and its value."""


def _notes(attributes: Mapping[Any, Any]) -> _Notes:
    return [
        (as_text(key), _point(value) if key == "pos" else as_text(value))
        for key, value in attributes.items()
        if key != "id"
    ]


def _point(place: Any) -> str:
    """A vertex's `pos`. It only guides a drawing, so nonsense is passed over."""
    if isinstance(place, str):
        return as_text(place)
    try:
        return ",".join(str(float(each)) for each in place)
    except (TypeError, ValueError):
        return ""


class Edges:
    """Numbers the vertices, and learns each edge's player. `game` starts its messages."""

    def __init__(self, game: str, edges: Any, palette: Palette) -> None:
        self.game = game
        self.numbers: dict[Any, int] = {}
        self.ends: list[tuple[int, int]] = []
        self.players: list[Player] = []
        # What NetworkX says of the vertices and of the whole, which may tell the ground.
        self._notes: dict[int, _Notes] = {}
        self._whole_notes: _Notes = []
        if _rows.is_graph(edges):
            self._whole_notes = _notes(edges.graph)
            defaults = edges.graph.get("node_default")
            for vertex, own in edges.nodes(data=True):
                own = {**defaults, **own} if isinstance(defaults, Mapping) else own
                self._notes[self.number(vertex)] = _notes(own)
        rows, columns = _rows.unpack(game, edges, palette.holder)
        for place, row in enumerate(rows, 1):
            names = columns or _rows.names_of(row, palette.holder)
            try:
                source, target, mark = _rows.split(row, names, palette.holder)
                self.ends.append((self.number(source), self.number(target)))
                self.players.append(palette.player(mark))
            except InputError as error:
                raise InputError(f"{game}, edge {place}: {error}") from None
            if place == 1 and names and game == "graph":
                _rows.doubt_source(names, palette.holder)
        if self.ends and palette.is_holder_unmet:
            raise InputError(f"{game}: no edge has the attribute {shown(palette.holder)}")

    def number(self, vertex: Any) -> int:
        try:
            if vertex is not None and vertex == vertex:
                return self.numbers.setdefault(vertex, len(self.numbers))
        except (TypeError, ValueError):
            pass
        raise InputError(f"{shown(vertex)} cannot be a vertex")

    def names(self) -> dict[str, Any]:
        """Each vertex under its name in position text, in the order of their numbers."""
        named: dict[str, Any] = {}
        for vertex in self.numbers:
            if (other := named.setdefault(checked_text(str(vertex)), vertex)) is not vertex:
                raise InputError(
                    f"{self.game}: the vertices {shown(other)} and {shown(vertex)} are written "
                    "alike; rename one"
                )
        return named

    def _names_of(self, key: str, given: Any) -> list[str]:
        """The names of one vertex or several. A tuple that is a vertex is that vertex."""
        is_several = isinstance(given, Iterable) and not isinstance(given, str | bytes)
        vertices = list(given) if is_several and not self._has(given) else [given]
        if not vertices:
            raise InputError(f"{self.game}: {key} needs at least one vertex")
        for vertex in vertices:
            if self.numbers and not self._has(vertex):
                raise InputError(f"{self.game}: the {key} {shown(vertex)} is not a vertex")
        own = {vertex: vertex for vertex in self.numbers}
        return [checked_text(str(own.get(vertex, vertex))) for vertex in vertices]

    def _has(self, vertex: Any) -> bool:
        try:
            return vertex in self.numbers
        except TypeError:
            return False

    def position(self, key: str, vertices: Any) -> _native.Position:
        """The game on these edges. `vertices` are its ground or its tokens, which `key` names."""
        noted = [(name, self._notes.get(at, [])) for at, name in enumerate(self.names())]
        given = [] if vertices is None else self._names_of(key, vertices)
        edges = _native.Edges(noted, self.ends, self.players, self._whole_notes)
        position = _native.Position.from_edges(self.game, edges, given)
        # A vertex that is given is the object itself, and cannot be taken for another's label.
        warn(position.warnings() if vertices is None else ())
        return position
