"""Writes this folder's files with NetworkX, pandas and Graphviz, to be read by the tests."""

import json
import subprocess
from pathlib import Path

import networkx as nx

HERE = Path(__file__).parent
# A ring, a loop and a double edge, with names that each format has to escape.
EDGES = [
    ("ground", "knee"),
    ("knee", "hip"),
    ("hip", "ground"),
    ("hip", "a&b"),
    ("a&b", "café"),
    ("a&b", "café"),
    ("café", "café"),
    ("knee", "x-1"),
]


def write_all(graph: nx.Graph, stem: str) -> None:
    path = HERE / stem
    nx.write_edgelist(graph, f"{path}.edgelist")
    nx.write_graphml(graph, f"{path}.graphml")
    for key in ("links", "edges"):
        Path(f"{path}-{key}.json").write_text(json.dumps(nx.node_link_data(graph, edges=key)))
    nx.to_pandas_edgelist(graph).to_csv(f"{path}.csv")
    nx.nx_pydot.write_dot(graph, f"{path}.dot")
    for form in ("canon", "xdot"):
        subprocess.run(["dot", f"-T{form}", f"{path}.dot", f"-o{path}-{form}.gv"], check=True)


if __name__ == "__main__":
    picture = nx.MultiGraph(EDGES)
    write_all(picture, "plain")
    nx.set_edge_attributes(picture, "green", "color")
    write_all(picture, "green")
    write_all(nx.grid_2d_graph(2, 3), "grid")
    weighted = nx.path_graph(3)
    nx.set_edge_attributes(weighted, 1.5, "weight")
    write_all(weighted, "weighted")
    for drawing in [*HERE.glob("weighted*.gv"), HERE / "weighted.dot"]:
        drawing.unlink()
