"""Edges in any of Python's containers, each as its two ends and what is said of it."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Iterable, Iterator, Mapping, Set, Sized, ValuesView
from functools import lru_cache
from typing import Any

from sprague import _native
from sprague._colours import LoneColumn
from sprague._errors import InputError, warn
from sprague._integers import shown

_MOST_COLUMNS = 100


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
        return _with_defaults(edges, colour), ()
    if is_edge_view(edges):
        # The call leaves out a multigraph's keys.
        return edges(), ()
    if isinstance(edges, str | bytes | Mapping):
        raise TypeError(f"{game}: give edges such as (0, 1), or a NetworkX graph")
    if not hasattr(edges, "__array__"):
        return edges, ()
    fields = getattr(getattr(edges, "dtype", None), "names", None)
    names = tuple(fields or getattr(edges, "columns", ()))
    if len(names) > 3 and names == tuple(getattr(edges, "index", ())):
        raise InputError(f"{game}: this is an adjacency matrix; convert it with NetworkX")
    if hasattr(edges, "itertuples"):
        # An array has one type for all columns, and would make floats of the vertices.
        return edges.itertuples(index=False, name=None), names
    return edges.__array__().tolist(), names


def _with_defaults(graph: Any, colour: Hashable | None) -> Iterator[tuple[Any, ...]]:
    """NetworkX keeps a GraphML file's defaults as `edge_default`, and a DOT file's as `edge`."""
    defaults: dict[Any, Any] = {}
    if isinstance(drawn := graph.graph.get("edge"), Mapping):
        defaults.update((key, drawn[key]) for key in ("color", colour) if key in drawn)
    if isinstance(declared := graph.graph.get("edge_default"), Mapping):
        defaults.update(declared)
    return ((u, v, {**defaults, **own}) for u, v, own in graph.edges(data=True))


@lru_cache(maxsize=64)
def _ends(names: tuple[Any, ...], colour: Hashable | None) -> tuple[list[int], bool]:
    """The columns of the ends, and whether their names say so."""
    found = _native.end_columns(list(map(str, names)), None if colour is None else str(colour))
    return found or ([0, 1], False)


def is_table(mapping: Mapping[Any, Any]) -> bool:
    """Whether a mapping may hold a table's columns, as `to_dict("list")` gives them."""
    if len(mapping) > _MOST_COLUMNS or not _ends(tuple(mapping), None)[1]:
        return False
    return (
        len({len(column) if isinstance(column, Sized) else 0 for column in mapping.values()}) == 1
    )


def names_of(row: Any, colour: Hashable | None) -> tuple[Any, ...]:
    """The names that a named tuple, a mapping or a row of a data frame has for its fields."""
    if isinstance(row, Mapping):
        return tuple(row) if _ends(tuple(row), colour)[1] else ()
    return tuple(row.keys() if hasattr(row, "iloc") else getattr(row, "_fields", ()))


def doubt_source(names: tuple[Any, ...], colour: Hashable | None) -> None:
    (source, _), is_said = _ends(names, colour)
    if not is_said and isinstance(names[source], str):
        cure = "name the ends' columns source and target to settle it"
        warn([f"graph: the column {shown(names[source])} is read as each arc's source; {cure}"])


def split(row: Any, names: tuple[Any, ...], colour: Hashable | None) -> tuple[Any, Any, Any]:
    """An edge's ends, and its colour or attributes."""
    if names and isinstance(row, Mapping):
        row = row.values()
    is_row = isinstance(row, Iterable) and not isinstance(row, str | bytes | Mapping | Set)
    fields = tuple(row) if is_row else ()
    if len(fields) < 2 or len(fields) > 3 and not names:
        raise InputError(f"{shown(row)} is not an edge such as (0, 1) or (0, 1, 'blue')")
    if not names:
        return fields[0], fields[1], fields[2] if len(fields) == 3 else None

    (source, target), _ = _ends(names, colour)
    others = {names[at]: field for at, field in enumerate(fields) if at not in (source, target)}
    if len(others) < len(fields) - 2:
        raise InputError("two columns have the same name")
    mark: Any = others
    if colour not in ("none", *others) and len(others) == 1 and max(source, target) == 1:
        mark = LoneColumn(names[2], fields[2])
    elif colour not in (None, "none", *others) and not isinstance(row, ValuesView):
        raise InputError(f"there is no column {shown(colour)}")
    return fields[source], fields[target], mark
