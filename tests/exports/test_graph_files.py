"""Graphs as GraphML and as JSON."""

import ast
import json
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

import kit

GRAPHS = [(make, simple) for make in (kit.board_graph, kit.crossing_graph) for simple in (False, True)]


def edges(graph, name=str):
    return sorted((name(near), name(far), edge["way"], edge["weight"]) for near, far, edge in graph.edges(data=True))


@pytest.mark.parametrize(("make", "simple"), GRAPHS)
def test_both_files_are_read_back_whole(tmp_path, make, simple):
    graph = make(kit.example("ships"), simple=simple)
    kit.export(graph, tmp_path / "board.GraphML")
    kit.export(graph, tmp_path / "board.json")
    ids = [edge.get("id") for edge in ElementTree.parse(tmp_path / "board.GraphML").iterfind(".//{*}edge")]
    assert len(set(ids)) == graph.number_of_edges()
    from_json = nx.node_link_graph(json.loads((tmp_path / "board.json").read_bytes()))
    assert edges(nx.read_graphml(tmp_path / "board.GraphML")) == edges(from_json) == edges(graph)
    assert type(from_json) is type(graph) and from_json.graph == {"player": "blue"}
    assert [ast.literal_eval(node) if "(" in str(node) else node for node in from_json] == list(graph)


def test_a_users_own_attributes_are_kept(tmp_path):
    graph = nx.Graph()
    graph.add_node((0, 1), pos=np.array([0.5, 2]), note="<&\x00", nothing=None)
    graph.add_edges_from([((0, 1), "б", {"weight": np.int64(3), "open": True}), ("б", 7, {"weight": 0.5})])
    kit.export(graph, tmp_path / "own.graphml")
    kit.export(graph, tmp_path / "own.json")
    back = nx.read_graphml(tmp_path / "own.graphml")
    assert back.nodes["(0, 1)"].items() >= {"x": 0.5, "y": 2, "note": "<&\ufffd"}.items()
    assert back.size("weight") == 3.5 and back["(0, 1)"]["б"]["open"] is True
    assert nx.utils.edges_equal(nx.node_link_graph(json.loads((tmp_path / "own.json").read_bytes())).edges, graph.edges)


@pytest.mark.parametrize(
    ("graph", "name", "said"),
    [
        (nx.Graph([(1, "1")]), "a.graphml", "would have one name"),
        (nx.Graph([(1, 2, {"source": "a map"})]), "a.json", "Rename that attribute"),
        (nx.Graph([(1, 2)]), "a.png", "must end in .graphml or .json"),
    ],
)
def test_what_a_file_would_lose_is_refused(tmp_path, graph, name, said):
    with pytest.raises(ValueError, match=said):
        kit.export(graph, tmp_path / name)
    assert not list(tmp_path.iterdir())
