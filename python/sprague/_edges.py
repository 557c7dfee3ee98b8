"""Edges between Python objects, on their way to the engine's reader of node-link JSON."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from sprague import _native, _rows
from sprague._colours import Palette, as_json
from sprague._errors import InputError, warn
from sprague._integers import shown
from sprague._report import Player


def _texts(attributes: Mapping[Any, Any]) -> dict[str, str]:
    return {str(key): str(value) for key, value in attributes.items() if key not in ("id", "pos")}


def _point(place: Any) -> list[str] | str | None:
    """A vertex's `pos`. It only guides a drawing, so nonsense is passed over."""
    try:
        return place if isinstance(place, str) else [str(float(each)) for each in place][:2]
    except (TypeError, ValueError):
        return None


class Edges:
    """Numbers the vertices, and learns each edge's player. `game` starts its messages."""

    def __init__(self, game: str, edges: Any, palette: Palette) -> None:
        self.game = game
        self.numbers: dict[Any, int] = {}
        self.ends: list[tuple[int, int]] = []
        self.players: list[Player] = []
        # What NetworkX says of the vertices and of the whole, which may tell the ground.
        self._notes: dict[int, dict[str, Any]] = {}
        self._whole_notes: dict[str, str] = {}
        if _rows.is_graph(edges):
            self._whole_notes = _texts(edges.graph)
            defaults = edges.graph.get("node_default")
            for vertex, own in edges.nodes(data=True):
                own = {**defaults, **own} if isinstance(defaults, Mapping) else own
                self._notes[self.number(vertex)] = {**_texts(own), "pos": _point(own.get("pos"))}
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
            if (other := named.setdefault(str(vertex), vertex)) is not vertex:
                raise InputError(
                    f"{self.game}: the vertices {shown(other)} and {shown(vertex)} are written "
                    "alike; rename one"
                )
        return named

    def _option(self, key: str, given: Any) -> str:
        """`key=` with one vertex or several. A tuple that is a vertex is that vertex."""
        is_several = isinstance(given, Iterable) and not isinstance(given, str | bytes)
        vertices = list(given) if is_several and not self._has(given) else [given]
        if not vertices:
            raise InputError(f"{self.game}: {key} needs at least one vertex")
        for vertex in vertices:
            if self.numbers and not self._has(vertex):
                raise InputError(f"{self.game}: the {key} {shown(vertex)} is not a vertex")
        own = {vertex: vertex for vertex in self.numbers}
        return f"{key}={','.join(as_json(str(own.get(vertex, vertex))) for vertex in vertices)}"

    def _has(self, vertex: Any) -> bool:
        try:
            return vertex in self.numbers
        except TypeError:
            return False

    def position(self, key: str, vertices: Any) -> _native.Position:
        """The game on these edges, with the option `key` unless `vertices` is None."""
        names = list(self.names())
        colours = {"either": [], "left": ["blue"], "right": ["red"]}
        document = {
            "graph": self._whole_notes,
            "nodes": [{**self._notes.get(at, {}), "id": name} for at, name in enumerate(names)],
            "edges": [
                [names[u], names[v], *colours[player]]
                for (u, v), player in zip(self.ends, self.players, strict=True)
            ],
        }
        option = "" if vertices is None else self._option(key, vertices)
        position = _native.Position(f"{self.game} {option} {as_json(document)}", False)
        # A vertex that is given is the object itself, and cannot be taken for another's label.
        warn(position.warnings() if vertices is None else ())
        return position
