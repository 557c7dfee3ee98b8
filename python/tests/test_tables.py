"""Edges from data frames and NetworkX, whose names and defaults are part of the position."""

import warnings

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import sprague
from sprague import Graph, Hackenbush, InputError

BACKWARDS = pd.DataFrame({"target": ["b", "c"], "source": ["a", "b"]})


@pytest.mark.parametrize(
    "arcs",
    [
        BACKWARDS,
        list(BACKWARDS.itertuples()),
        BACKWARDS.to_dict("records"),
        [row for _, row in BACKWARDS.iterrows()],
        BACKWARDS.to_records(index=False),
        BACKWARDS.assign(Type="Directed", Id=[7, 8], Weight=1.0),
    ],
)
def test_columns_are_found_by_name(arcs):
    assert Graph(arcs).outcomes() == {"a": "P", "b": "N", "c": "P"}
    assert str(Graph(arcs).position("a")) == "graph start=a a-b b-c"


def test_unknown_names_keep_their_order_with_a_warning():
    with pytest.warns(UserWarning, match="the column 'y' is read as each arc's source") as caught:
        assert Graph(pd.DataFrame({"y": [1], "x": [2]})).grundy() == {1: 1, 2: 0}
    assert caught[0].filename == __file__
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert Graph(pd.DataFrame([(1, 2)])).grundy() == {1: 1, 2: 0}


def test_an_undirected_table_is_no_game_graph():
    for colour in (None, "none"):
        with pytest.raises(InputError, match="undirected"):
            Graph(BACKWARDS.assign(Type="Undirected"), colour=colour)


@pytest.mark.parametrize("missing", [None, np.nan, pd.NA])
def test_a_missing_colour_is_green(missing):
    edges = [(0, 1, "red"), (1, 2, missing)]
    frame = pd.DataFrame(edges, columns=["u", "v", "side"])
    renamed = frame.rename(columns={"side": "color"})[["color", "v", "u"]]
    for given in (edges, frame, renamed, nx.from_pandas_edgelist(renamed, "u", "v", True)):
        assert str(Hackenbush(given)) == "hackenbush 0-1:red 1-2"


def test_keywords_name_and_spell_the_colours():
    frame = pd.DataFrame({"u": [0, 1, 2], "v": [1, 2, 3], "cost": 2.5, "side": [0, 1, None]})
    picture = Hackenbush(frame, colour="side", blue=0, red=[1, "R"])
    assert str(picture) == "hackenbush 0-1:blue 1-2:red 2-3"
    assert str(Hackenbush(frame, colour="none")) == "hackenbush 0-1 1-2 2-3"
    with pytest.raises(InputError, match="edge 1: the attribute `cost` is not understood"):
        Hackenbush(frame)
    with pytest.raises(InputError, match="there is no column 'sied'"):
        Hackenbush(frame, colour="sied")


def test_a_graphs_default_colour():
    graph = nx.Graph([(0, 1), (1, 2, {"color": "blue"})], edge_default={"color": "red"})
    assert Hackenbush(graph).solve().value == "-1/2"
    assert Hackenbush(graph, colour="color").solve().value == "-1/2"


def test_a_graphs_own_ground():
    graph = nx.path_graph(3)
    graph.nodes[2]["isRoot"] = True
    with pytest.raises(InputError, match="ground=2"):
        Hackenbush(graph)
    nx.set_node_attributes(graph, {0: "top", 1: "middle"}, "label")
    assert str(Hackenbush(graph)) == "hackenbush ground=2 0-1 1-2"
    assert str(Hackenbush(graph, 1)) == "hackenbush ground=1 0-1 1-2"


def test_a_doubtful_file_warns(tmp_path):
    (tmp_path / "heaps.txt").write_text("2\n5\n7\n")
    (tmp_path / "saved.txt").write_text(f"nim {tmp_path / 'heaps.txt'}\n")
    with pytest.warns(UserWarning, match="header=yes") as caught:
        assert sprague.solve(str(tmp_path / "saved.txt")).position == "nim 2 5 7"
    assert caught[0].filename == __file__


def test_an_index_is_no_end():
    frame = pd.DataFrame([(0, 1), (0, 2)], columns=["a", "b"])
    for given in (frame.reset_index(), frame.itertuples(), frame.to_records()):
        assert str(Hackenbush(given, colour="none")) == "hackenbush 0-1 0-2"


def test_a_misspelt_colour_is_refused_in_any_container():
    graph = nx.Graph([(0, 1, {"side": "blue"})])
    for given in (
        graph,
        graph.edges,
        graph.edges(data=True),
        nx.to_pandas_edgelist(graph)[["source", "target"]],
    ):
        with pytest.raises(InputError, match="'sdie'"):
            Hackenbush(given, colour="sdie")


def test_other_shapes_of_table():
    with pytest.warns(UserWarning, match="are read as vertices"):
        Graph(BACKWARDS.to_dict("list"))
    with pytest.raises(InputError, match="adjacency matrix"):
        Hackenbush(nx.to_pandas_adjacency(nx.star_graph(3)), colour="none")
