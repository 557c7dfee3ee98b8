import functools
import itertools
import random
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest

from sprague import Best, CycleError, Graph, InputError, Value, Verdict, solve


def random_successors(seed):
    rng = random.Random(seed)
    return {(v,): [(w,) for w in range(v) if rng.random() < 0.3] for v in range(25)}


@pytest.mark.parametrize("seed", range(10))
def test_acyclic_analyses_match_their_definitions(seed):
    successors = random_successors(seed)
    scores = {vertex: Fraction(vertex[0] % 5, 3) + 10**30 for vertex in successors}
    sides = {vertex: vertex[0] % 2 == 0 for vertex in successors}

    @functools.cache
    def grundy(vertex):
        return next(n for n in itertools.count() if n not in map(grundy, successors[vertex]))

    @functools.cache
    def best(vertex):
        choose = max if sides[vertex] else min
        to = choose(successors[vertex], key=lambda head: best(head).score, default=None)
        return Best(score=scores[vertex] if to is None else best(to).score, to=to)

    for graph in (Graph(successors), Graph(nx.DiGraph(successors))):
        assert graph.grundy() == {vertex: grundy(vertex) for vertex in successors}
        assert {v: value.grundy for v, value in graph.values().items()} == graph.grundy()
        for maximises in (sides, sides.get, [v for v in sides if sides[v]]):
            assert graph.minimax(scores, maximises) == {v: best(v) for v in successors}
        assert graph.position([(24,), (23,)]).solve().grundy == grundy((24,)) ^ grundy((23,))


def test_retrograde_analysis_finds_wins_losses_and_draws():
    graph = Graph([("a", "a"), ("a", "b"), ("b", "c")])
    assert graph.retrograde() == {
        "a": Verdict(outcome="D", distance=None, to="a"),
        "b": Verdict(outcome="N", distance=1, to="c"),
        "c": Verdict(outcome="P", distance=0, to=None),
    }
    assert graph.retrograde(misere=True)["a"] == Verdict(outcome="N", distance=2, to="b")
    assert graph.position("a").solve() == solve("graph start=a a-a a-b b-c")


def test_coloured_arcs_belong_to_one_player():
    graph = Graph([("half", 0, "blue"), ("half", 1, "red"), (1, 0, {"color": "blue"})])
    assert graph.values() == {"half": Value("1/2"), 1: 1, 0: 0}
    assert graph.outcomes() == {"half": "L", 1: "L", 0: "P"}
    for analysis in (graph.grundy, graph.retrograde, lambda: graph.minimax({0: 0}, [])):
        with pytest.raises(InputError, match="blue or red"):
            analysis()


def test_a_cycle_is_shown_by_its_own_vertices():
    graph = Graph([("x", "a"), ("a", "b"), ("b", "a")])
    for analysis in (graph.grundy, graph.values, graph.outcomes, lambda: graph.minimax({}, [])):
        with pytest.raises(CycleError, match="has the cycle (a -> b -> a|b -> a -> b)") as caught:
            analysis()
        assert sorted(caught.value.cycle) == ["a", "b"]


def test_a_view_of_edges_is_its_arcs():
    for kind in (nx.DiGraph, nx.MultiDiGraph):
        graph = kind([(0, 1), (1, 2)])
        for view in (graph.edges, graph.edges(), graph.in_edges, graph.edges(data=True)):
            assert Graph(view).grundy() == {0: 0, 1: 1, 2: 0}


def test_a_long_path_needs_no_deep_stack():
    assert Graph(itertools.pairwise(range(200_000))).grundy()[0] == 1


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda: Graph(nx.path_graph(3)), "undirected"),
        (lambda: Graph(nx.path_graph(3).edges), "undirected"),
        (lambda: Graph([(0, 1)]).minimax({1: 0}, [False, True]), "booleans"),
        (lambda: Graph([(0, 1)]).minimax({1: 0}, np.array([False, True])), "booleans"),
        (lambda: Graph({"a": "bc"}), "the successors of 'a' must be a list"),
        (lambda: Graph([(0, 1)]).minimax({}, [0]), "play ends at 1, which has no score"),
        (lambda: Graph([(0, 1)]).minimax({1: float("nan")}, [0]), "no score"),
        (lambda: Graph([(0, 1)]).minimax({1: 0}, ["0"]), "'0', which is not a vertex"),
        (lambda: Graph([(0, 1)]).minimax({1: 0}, {}), "who moves at 0"),
        (lambda: Graph([(0, 1), (0, 2)]).minimax({1: Value("*"), 2: Value(0)}, []), "no order"),
        (lambda: Graph([(0, 1)]).position(2), "the start 2 is not a vertex"),
    ],
)
def test_bad_graphs_are_refused(call, words):
    with pytest.raises(InputError, match=words):
        call()
