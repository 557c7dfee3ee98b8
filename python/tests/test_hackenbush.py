import random

import networkx as nx
import numpy as np
import pytest

from sprague import (
    Hackenbush,
    InputError,
    Solver,
    green_values_as_grounded,
    green_values_by_ground,
    solve,
)

NAMES = ["a-b", 'say "#"', " ", "", "x + nim 1", "ground=1", "1:blue", "é\n", (1, 2), -3, "a.txt"]
NAMES += ["a,b", "{", "\\", "@1", "graph", "a−b", "1.0", 1]


def cuts(edges):
    for at in range(len(edges)):
        left = edges[:at] + edges[at + 1 :]
        graph = nx.Graph(left)
        graph.add_node(0)
        standing = nx.node_connected_component(graph, 0)
        yield tuple(edge for edge in left if edge[0] in standing)


def test_winning_edges_match_a_search_from_the_rules():
    rng, solver = random.Random(1), Solver(cuts)
    for _ in range(30):
        tree = [(rng.randrange(vertex), vertex) for vertex in range(1, 6)]
        edges = tuple(tree + [tuple(sorted(rng.choices(range(6), k=2))) for _ in range(2)])
        wins = {e for e, left in zip(edges, cuts(edges), strict=True) if solver.grundy(left) == 0}
        graph = nx.MultiGraph(edges)
        for form in (edges, np.array(edges), graph, graph.edges, nx.MultiDiGraph(edges)):
            picture = Hackenbush(form)
            assert picture.solve().grundy == solver.grundy(edges)
            assert {tuple(sorted(edge)) for edge in picture.winning_edges()} == wins


@pytest.mark.parametrize("name", NAMES)
def test_any_vertex_comes_back_as_it_was_given(name):
    picture = Hackenbush([(name, "top", "blue"), ("top", name), (name, name, "B")], ground=name)
    assert picture.solve().value == solve("hackenbush 0-1:B 1-0 0-0:B").value
    edges = picture.winning_edges("left")
    assert set(edges) == {(name, "top", "blue"), ("top", name), (name, name, "blue")}
    assert all(picture.play(edge).solve().outcome == "L" for edge in edges)
    assert solve(str(picture)) == picture.solve()


def test_the_ground_is_one_vertex_or_several():
    path = nx.path_graph([(0, 0), (0, 1), (0, 2)])
    assert Hackenbush(path, ground=(0, 0)).solve().grundy == 2
    assert Hackenbush(path, ground=[(0, 0), (0, 2)]).solve().grundy == 0
    assert Hackenbush([("Ground", 1)]).solve().grundy == 1
    assert Hackenbush([]).solve().outcome == Hackenbush(nx.empty_graph(3)).solve().outcome == "P"
    assert Hackenbush([(0, 1)]).winning_edges(misere=True) == []


def test_colours_come_from_attributes():
    graph = nx.Graph([(0, 1, {"color": "Blue"}), (1, 2, {"colour": "r"})])
    assert Hackenbush(graph).solve().value == "1/2"
    nx.set_edge_attributes(graph, "red", "owner")
    with pytest.raises(InputError, match="edge 1: the attribute `owner` is not understood"):
        Hackenbush(graph)
    assert Hackenbush(graph, colour="owner").solve().value == "-2"
    with pytest.raises(InputError, match="no edge has the attribute 'onwer'"):
        Hackenbush(graph, colour="onwer")


def test_a_nodes_pos_guides_the_drawing():
    graph = nx.path_graph(3)
    plain = Hackenbush(graph).svg()
    nx.set_node_attributes(graph, {0: (0, 0), 1: np.array([3.0, 1.0]), 2: [0, 2]}, "pos")
    assert Hackenbush(graph).svg() != plain


@pytest.mark.parametrize(
    "edges, ground, words",
    [
        ([(1, 2)], None, "there is no ground"),
        ([(0, 1), (2, 3)], None, "`2-3` has no path to the ground"),
        ([(0, 1)], 5, "the ground 5 is not a vertex"),
        ([(0, 1)], [], "at least one vertex"),
        ([(0, 1), (0, "1")], None, "1 and '1' are written alike"),
        ([(0, 1), (0, 2, "pink")], None, "edge 2: `pink` is not a colour"),
        ([(0, 1, 2.5)], None, "looks like a weight"),
        ([(0, 1), "12"], None, "edge 2: '12' is not an edge"),
        ([(0, [1])], None, r"\[1\] cannot be a vertex"),
        ([(0, float("nan"))], None, "nan cannot be a vertex"),
    ],
)
def test_bad_pictures_are_refused(edges, ground, words):
    with pytest.raises(InputError, match=words):
        Hackenbush(edges, ground)


def value_on(graph, ground):
    held = set().union(*(nx.node_connected_component(graph, foot) for foot in ground))
    return Hackenbush(graph.subgraph(held), ground=ground).solve().grundy


def test_values_on_many_grounds_match_solving_each():
    rng = random.Random(1)
    for _ in range(60):
        vertices = rng.sample(NAMES, rng.randint(1, 12))
        graph = nx.empty_graph(vertices, nx.MultiGraph)
        graph.add_edges_from(rng.choices(vertices, k=2) for _ in range(rng.randint(0, 14)))
        alone = {vertex: value_on(graph, [vertex]) for vertex in vertices}
        assert green_values_by_ground(graph) == alone
        grounds = rng.choices(vertices, k=8)
        together = [value_on(graph, grounds[:count]) for count in range(1, 9)]
        assert green_values_as_grounded(graph, iter(grounds)) == together


def test_values_on_many_grounds_take_any_edges():
    tree = np.array([(1, 2), (2, 3), (2, 4), (4, 5)])
    assert green_values_as_grounded(tree, np.arange(1, 6)) == [4, 2, 2, 0, 0]
    assert green_values_by_ground([]) == {}
    assert green_values_as_grounded([], [1]) == [0]
    assert green_values_as_grounded([(0, 1)], []) == []
    weighted = nx.Graph([(0, 1, {"weight": 3}), (1, 2, {"color": "red"})])
    assert green_values_by_ground(weighted, colour="none") == {0: 2, 1: 0, 2: 2}
    assert green_values_as_grounded(weighted, weighted.nodes, colour="none") == [2, 0, 0]


def test_values_on_many_grounds_refuse_what_has_none():
    with pytest.raises(InputError, match="edge 2: this edge is not green"):
        green_values_by_ground([(0, 1, "green"), (1, 2, "blue")])
    with pytest.raises(InputError, match="the ground '1' is not a vertex"):
        green_values_as_grounded([(0, 1)], [0, "1"])
    with pytest.raises(InputError, match="cannot be a vertex"):
        green_values_as_grounded([(0, 1)], [[0]])
    with pytest.raises(TypeError, match="in order, not a set"):
        green_values_as_grounded([(0, 1)], {0, 1})
