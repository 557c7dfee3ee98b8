"""Games given by their graphs."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from sprague import _limits, _native
from sprague._colours import Palette
from sprague._edges import Edges
from sprague._errors import InputError, cycle_error, warn
from sprague._explore import explore
from sprague._integers import shown
from sprague._numbering import checked_rules
from sprague._position import Position, from_native
from sprague._report import Outcome
from sprague._rows import is_edge_view, is_table, is_undirected
from sprague._stored import Stored
from sprague._value import Value, wrap

_Score = TypeVar("_Score")


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict(Stored):
    """Who wins from a vertex."""

    outcome: Literal["N", "P", "D"]
    """The player to move wins, loses or draws."""
    distance: int | None
    """The moves to the end, with the winner fast and the loser slow; None in a draw."""
    to: Any
    """A best successor; None at a sink."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Best(Stored, Generic[_Score]):
    """A vertex's minimax score, and the move that gets it."""

    score: _Score
    to: Any
    """The first successor with that score; None at a sink."""


class Graph(Stored):
    """A game graph: a vertex is any hashable object, and an arc is a move.

    `arcs` are `(from, to)` or `(from, to, colour)`, a mapping from each vertex to its successors,
    a data frame, or a directed NetworkX graph. A blue arc is Left's alone, and a red one Right's;
    the keywords are as for `Hackenbush`. Each analysis gives a dictionary with every vertex.
    """

    def __init__(
        self,
        arcs: Iterable[Any],
        *,
        colour: Hashable | None = None,
        blue: Any = None,
        red: Any = None,
        green: Any = None,
    ) -> None:
        given: Any = arcs
        if is_undirected(given):
            raise InputError("graph: this graph is undirected; a move needs an arc")
        is_mapping = isinstance(given, Mapping) and not is_edge_view(given)
        if is_mapping and is_table(given):
            cure = "give a data frame if they are the columns of a table"
            warn([f"graph: the keys {shown(list(given))} are read as vertices; {cure}"])
        palette = Palette("graph", colour, blue=blue, red=red, green=green)
        self._edges = Edges("graph", _arcs(given) if is_mapping else given, palette)
        for vertex in given if is_mapping else ():
            self._edges.number(vertex)
        self._vertices = list(self._edges.numbers)
        self._whole = _native.Graph(len(self._vertices), self._edges.ends)

    @classmethod
    def explore(
        cls,
        options: Callable[[Any], Iterable[Any]],
        start: Any,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
    ) -> Graph:
        """The graph of the positions that a function's options lead to, which may repeat.

        `start` is one position, or a list, set or iterator of them.
        """
        starts = start if isinstance(start, list | set | Iterator) else [start]
        limits = _limits.current(time_limit, memory_limit)
        vertices, arcs = explore(checked_rules(options), starts, limits)
        graph: Graph = cls._from_state((vertices, arcs, ["either"] * len(arcs)))
        return graph

    def grundy(self) -> dict[Any, int]:
        """The Grundy numbers, where the graph has no cycle."""
        self._require_impartial()
        return self._acyclic(self._whole.grundy)

    def retrograde(self, *, misere: bool = False) -> dict[Any, Verdict]:
        """Wins, losses and draws, where the graph may have cycles."""
        self._require_impartial()
        verdicts = zip(self._vertices, self._whole.retrograde(bool(misere)), strict=True)
        return {
            vertex: Verdict(outcome=outcome, distance=distance, to=self._vertex(to))
            for vertex, (outcome, distance, to) in verdicts
        }

    def minimax(
        self,
        scores: Mapping[Any, _Score] | Callable[[Any], _Score],
        maximises: Iterable[Any] | Callable[[Any], object],
    ) -> dict[Any, Best[_Score]]:
        """Best play for a score. `scores` maps each sink to its score, of any ordered type.

        `maximises` is the vertices where the maximiser moves, or a test or mapping that says so.
        """
        self._require_impartial()
        score = scores.get if isinstance(scores, Mapping) else scores
        if not callable(score):
            raise TypeError(
                "graph: give scores as a mapping or a function from a sink to its score"
            )
        movers = {tail for tail, _ in self._edges.ends}
        finals: dict[int, Any] = {}
        for at, vertex in enumerate(self._vertices):
            if at not in movers:
                finals[at] = score(vertex)
                if finals[at] is None or finals[at] != finals[at]:
                    raise InputError(f"graph: play ends at {shown(vertex)}, which has no score")
        distinct, ranks = _ranks(finals, len(self._vertices))
        test = _test(maximises, self._edges.numbers)
        sides = [at in movers and bool(test(vertex)) for at, vertex in enumerate(self._vertices)]
        return {
            vertex: Best(score=distinct[rank], to=self._vertex(to))
            for vertex, (rank, to) in self._acyclic(
                lambda: self._whole.minimax(sides, ranks)
            ).items()
        }

    def outcomes(self) -> dict[Any, Outcome]:
        """Who wins, where arcs may have colours and the graph has no cycle."""
        return self._acyclic(lambda: _native.partisan_outcomes(*self._sides()))

    def values(self) -> dict[Any, Value]:
        """The canonical forms, where arcs may have colours and the graph has no cycle."""
        forms = self._acyclic(lambda: _native.partisan_values(*self._sides(), _limits.current()))
        return {vertex: wrap(form) for vertex, form in forms.items()}

    def position(self, start: Any) -> Position:
        """The position with a token on `start`, which is one vertex or a list of them."""
        return from_native(self._edges.position("start", start))

    def _vertex(self, number: int | None) -> Any:
        return None if number is None else self._vertices[number]

    def _sides(self) -> tuple[_native.Graph, _native.Graph]:
        arcs = list(zip(self._edges.ends, self._edges.players, strict=True))
        left, right = (
            _native.Graph(len(self._vertices), [ends for ends, player in arcs if player != other])
            for other in ("right", "left")
        )
        return left, right

    def _require_impartial(self) -> None:
        if any(player != "either" for player in self._edges.players):
            raise InputError("graph: some arcs are blue or red; ask for outcomes() or values()")

    def _acyclic(self, analyse: Callable[[], list[Any]]) -> dict[Any, Any]:
        try:
            return dict(zip(self._vertices, analyse(), strict=True))
        except InputError:
            if not (cycle := [self._vertices[at] for at in self._whole.cycle()]):
                raise
        raise cycle_error("the graph has the cycle", cycle)

    def __repr__(self) -> str:
        return f"<Graph of {len(self._vertices)} vertices and {len(self._edges.ends)} arcs>"

    def _state(self) -> Any:
        return self._vertices, self._edges.ends, self._edges.players

    @classmethod
    def _from_state(cls, state: Any) -> Any:
        graph = cls(())
        graph._vertices, graph._edges.ends, graph._edges.players = state
        graph._edges.numbers = {vertex: at for at, vertex in enumerate(graph._vertices)}
        graph._whole = _native.Graph(len(graph._vertices), graph._edges.ends)
        return graph


def _arcs(successors: Mapping[Any, Any]) -> Iterable[tuple[Any, ...]]:
    for tail, heads in successors.items():
        if isinstance(heads, str | bytes) or not isinstance(heads, Iterable):
            raise InputError(f"graph: the successors of {shown(tail)} must be a list")
        for head in heads:
            # As in NetworkX, a mapping gives each arc's attributes.
            yield (tail, head, heads[head]) if isinstance(heads, Mapping) else (tail, head)


def _ranks(scores: dict[int, Any], vertices: int) -> tuple[list[Any], list[int]]:
    """The distinct scores in order, and each vertex's place among them."""
    distinct: list[Any] = []
    ranks = [0] * vertices
    for vertex in sorted(scores, key=scores.__getitem__):
        score = scores[vertex]
        if not distinct or distinct[-1] < score:
            distinct.append(score)
        elif distinct[-1] != score:
            raise InputError(f"graph: the scores {distinct[-1]} and {score} are in no order")
        ranks[vertex] = len(distinct) - 1
    return distinct, ranks


def _is_flag(thing: object) -> bool:
    return isinstance(thing, bool) or getattr(thing, "dtype", None) == "bool"


def _test(maximises: Any, vertices: Mapping[Any, int]) -> Callable[[Any], object]:
    def entry(vertex: Any) -> object:
        if vertex not in maximises:
            raise InputError(f"graph: maximises does not say who moves at {shown(vertex)}")
        return maximises[vertex]

    if isinstance(maximises, Mapping):
        return entry
    if not isinstance(maximises, Iterable):
        return lambda vertex: maximises(vertex)
    if isinstance(maximises, str | bytes):
        raise TypeError("graph: give maximises as a list of vertices, not as text")
    listed = list(maximises)
    # True equals the vertex 1, so a flag for each vertex would pass for a list of vertices.
    if any(map(_is_flag, listed)) and not any(map(_is_flag, vertices)):
        raise InputError("graph: give maximises as vertices or as a mapping, not as booleans")
    chosen = set(listed)
    for vertex in chosen - vertices.keys():
        raise InputError(f"graph: maximises has {shown(vertex)}, which is not a vertex")
    return chosen.__contains__
