"""Edges in any of Python's containers, each as its two ends and what is said of it."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from functools import lru_cache
from typing import Any

from sprague import _native
from sprague._colours import LoneColumn
from sprague._errors import InputError, warn
from sprague._integers import shown


def _is_networkx(thing: object, module: str, *names: str) -> bool:
    """Imports nothing: an object of NetworkX's means that it is loaded."""
    loaded = sys.modules.get(f"networkx.classes.{module}")
    return loaded is not None and isinstance(thing, tuple(getattr(loaded, name) for name in names))


def is_graph(thing: object) -> bool:
    return _is_networkx(thing, "graph", "Graph")


def is_edge_view(thing: object) -> bool:
    """`graph.edges` is a mapping, but not one of successors."""
    return _is_networkx(thing, "reportviews", "OutEdgeView")


def is_undirected(thing: Any) -> bool:
    if is_graph(thing):
        return not thing.is_directed()
    views = ("EdgeView", "MultiEdgeView", "EdgeDataView", "MultiEdgeDataView")
    return _is_networkx(thing, "reportviews", *views)


def unpack(game: str, edges: Any, colour: Hashable | None) -> tuple[Iterable[Any], tuple[Any, ...]]:
    """The rows of a container, and the names of their columns if it has them."""
    if is_graph(edges):
        return _with_defaults(game, edges, colour), ()
    if is_edge_view(edges):
        # The call leaves out a multigraph's keys.
        return edges(), ()
    if isinstance(edges, str | bytes | Mapping):
        raise TypeError(f"{game}: give edges such as (0, 1), or a NetworkX graph")
    if not hasattr(edges, "__array__"):
        return edges, ()
    fields = getattr(getattr(edges, "dtype", None), "names", None)
    names = tuple(fields or getattr(edges, "columns", ()))
    if game == "graph" and any(isinstance(name, str) for name in names):
        if _ends(names, colour) is None:
            first = shown(names[0])
            cure = "name the ends' columns source and target to settle it"
            warn([f"graph: the column {first} is read as each arc's source; {cure}"])
    if hasattr(edges, "itertuples"):
        # An array has one type for all columns, and would make floats of the vertices.
        return edges.itertuples(index=False, name=None), names
    return edges.__array__().tolist(), names


def _with_defaults(game: str, graph: Any, colour: Hashable | None) -> Iterator[tuple[Any, ...]]:
    """NetworkX keeps a GraphML file's defaults as `edge_default`, and a DOT file's as `edge`."""
    defaults: dict[Any, Any] = {}
    if isinstance(drawn := graph.graph.get("edge"), Mapping):
        defaults.update((key, drawn[key]) for key in ("color", colour) if key in drawn)
    if isinstance(declared := graph.graph.get("edge_default"), Mapping):
        defaults.update(declared)
    if colour not in (None, "none", *defaults) and graph.number_of_edges():
        if not any(colour in attributes for *_, attributes in graph.edges(data=True)):
            raise InputError(f"{game}: no edge has the attribute {shown(colour)}")
    return ((u, v, {**defaults, **own}) for u, v, own in graph.edges(data=True))


@lru_cache(maxsize=64)
def _ends(names: tuple[Any, ...], colour: Hashable | None) -> list[int] | None:
    return _native.end_columns(list(map(str, names)), None if colour is None else str(colour))


def split(row: Any, names: tuple[Any, ...], colour: Hashable | None) -> tuple[Any, Any, Any]:
    """An edge's ends, and its colour or attributes. A named tuple or mapping has its own names."""
    if type(row) is tuple and len(row) == 2 and not names:
        return row[0], row[1], None
    if isinstance(row, Mapping) and _ends(tuple(row), colour) is not None:
        names, row = tuple(row), tuple(row.values())
    is_row = isinstance(row, Iterable) and not isinstance(row, str | bytes | Mapping | Set)
    fields = tuple(row) if is_row else ()
    names = names or getattr(row, "_fields", ())
    if len(fields) < 2 or len(fields) > 3 and not names:
        raise InputError(f"{shown(row)} is not an edge such as (0, 1) or (0, 1, 'blue')")
    if not names:
        return fields[0], fields[1], fields[2] if len(fields) == 3 else None

    source, target = _ends(names, colour) or (0, 1)
    others = {names[at]: field for at, field in enumerate(fields) if at not in (source, target)}
    if len(others) < len(fields) - 2:
        raise InputError("two columns have the same name")
    mark: Any = others
    if colour not in ("none", *others) and len(others) == 1 and max(source, target) == 1:
        mark = LoneColumn(names[2], fields[2])
    elif colour not in (None, "none", *others) and others:
        raise InputError(f"there is no column {shown(colour)}")
    return fields[source], fields[target], mark
