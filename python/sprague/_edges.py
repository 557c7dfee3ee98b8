"""Edges between Python objects, on their way to the engine's reader of node-link JSON."""

from __future__ import annotations

import json
import sys
from collections.abc import Hashable, Iterable, Mapping, Set
from typing import Any

from sprague import _limits, _native
from sprague._errors import InputError
from sprague._integers import shown
from sprague._report import Player


def _is_networkx(thing: object, module: str, *names: str) -> bool:
    """Imports nothing: an object of NetworkX's means that it is loaded."""
    loaded = sys.modules.get(f"networkx.classes.{module}")
    return loaded is not None and isinstance(thing, tuple(getattr(loaded, name) for name in names))


def is_edge_view(thing: object) -> bool:
    """`graph.edges` is a mapping, but not one of successors."""
    return _is_networkx(thing, "reportviews", "OutEdgeView")


def is_undirected(thing: Any) -> bool:
    if _is_networkx(thing, "graph", "Graph"):
        return not thing.is_directed()
    views = ("EdgeView", "MultiEdgeView", "EdgeDataView", "MultiEdgeDataView")
    return _is_networkx(thing, "reportviews", *views)


def _json(document: object) -> str:
    return json.dumps(document, separators=(",", ":"), default=str)


def _point(place: Any) -> list[str] | str | None:
    """A vertex's `pos`. It only guides a drawing, so nonsense is passed over."""
    try:
        return place if isinstance(place, str) else [str(float(each)) for each in place][:2]
    except (TypeError, ValueError):
        return None


class Edges:
    """Numbers the vertices, and learns each edge's player. `game` starts its messages."""

    def __init__(self, game: str, edges: Any, colour: Hashable | None) -> None:
        self.game = game
        self.numbers: dict[Any, int] = {}
        self.ends: list[tuple[int, int]] = []
        self.players: list[Player] = []
        self._places: dict[int, Any] = {}
        self._known: dict[str, Player] = {}
        if _is_networkx(edges, "graph", "Graph"):
            for vertex, place in edges.nodes(data="pos"):
                self._places[self.number(vertex)] = _point(place)
            if colour is not None and edges.number_of_edges():
                if not any(colour in attributes for *_, attributes in edges.edges(data=True)):
                    raise InputError(f"{game}: no edge has the attribute {shown(colour)}")
            edges = edges.edges(data=True)
        elif is_edge_view(edges):
            # The call leaves out a multigraph's keys.
            edges = edges()
        elif isinstance(edges, str | bytes | Mapping):
            raise TypeError(f"{game}: give edges such as (0, 1), or a NetworkX graph")
        elif hasattr(edges, "__array__"):
            edges = edges.__array__().tolist()
        for place, edge in enumerate(edges, 1):
            try:
                self._add(edge, colour)
            except InputError as error:
                raise InputError(f"{game}, edge {place}: {error}") from None

    def number(self, vertex: Any) -> int:
        try:
            if vertex is not None and vertex == vertex:
                return self.numbers.setdefault(vertex, len(self.numbers))
        except (TypeError, ValueError):
            pass
        raise InputError(f"{shown(vertex)} cannot be a vertex")

    def _add(self, edge: Any, colour: Hashable | None) -> None:
        is_row = isinstance(edge, Iterable) and not isinstance(edge, str | bytes | Mapping | Set)
        row = tuple(edge) if is_row else ()
        if len(row) not in (2, 3):
            raise InputError(f"{shown(edge)} is not an edge such as (0, 1) or (0, 1, 'blue')")
        mark = row[2] if len(row) == 3 else None
        if isinstance(mark, Mapping):
            mark = (dict(mark) or None) if colour is None else mark.get(colour)
        self.ends.append((self.number(row[0]), self.number(row[1])))
        self.players.append("either" if mark is None else self._player(mark))

    def _player(self, mark: object) -> Player:
        """Asks the engine, so that colours are spelt and refused as they are in files."""
        plain = {str(key): mark[key] for key in mark} if isinstance(mark, dict) else mark
        text = _json([[0, 1, plain]])
        if text not in self._known:
            try:
                probe = _native.Position(f"hackenbush {text}", False)
            except InputError as error:
                cure = "; colour='NAME' reads one attribute alone" if isinstance(mark, dict) else ""
                raise InputError(str(error).partition(": ")[2] + cure) from None
            self._known[text] = json.loads(probe.moves(_limits.current()).page()[0])[0]["player"]
        return self._known[text]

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
        return f"{key}={','.join(_json(str(own.get(vertex, vertex))) for vertex in vertices)}"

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
            "nodes": [{"id": name, "pos": self._places.get(at)} for at, name in enumerate(names)],
            "edges": [
                [names[u], names[v], *colours[player]]
                for (u, v), player in zip(self.ends, self.players, strict=True)
            ],
        }
        option = "" if vertices is None else self._option(key, vertices)
        return _native.Position(f"{self.game} {option} {_json(document)}", False)
