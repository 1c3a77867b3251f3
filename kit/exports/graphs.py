"""A networkx graph as GraphML or as JSON."""

from __future__ import annotations

import json
from collections.abc import Hashable, Mapping
from io import BytesIO
from numbers import Integral, Real
from typing import Any

import networkx as nx

from kit.telling.graphs.own_graphs import is_a_point
from kit.telling.markup import html
from kit.words.grammar import quoted
from kit.words.messages import say


def graph_bytes(graph: nx.Graph[Any], kind: str) -> bytes:
    return _graphml(graph) if kind == "graphml" else _json(graph)


def _graphml(graph: nx.Graph[Any]) -> bytes:
    """networkx would give each edge its key as its id, which other edges share, and Gephi drops those."""
    names = _distinct({node: _scalar(str(node)) for node in graph})
    plain: Any = nx.MultiDiGraph() if graph.is_directed() else nx.MultiGraph()
    plain.graph.update(_scalars(graph.graph))
    for node, data in graph.nodes(data=True):
        place = dict(zip("xy", map(float, data["pos"]), strict=True)) if is_a_point(data.get("pos")) else {}
        plain.add_nodes_from([(names[node], place | _scalars(data))])
    edges = enumerate(graph.edges(data=True))
    plain.add_edges_from((names[near], names[far], f"e{index}", _scalars(data)) for index, (near, far, data) in edges)
    file = BytesIO()
    nx.write_graphml_xml(plain, file, infer_numeric_types=True)
    return file.getvalue()


def _scalars(data: Mapping[Any, Any]) -> dict[str, Any]:
    return {str(name): _scalar(value) for name, value in data.items() if value is not None}


def _scalar(value: object) -> Any:
    if isinstance(value, Real):
        return value if isinstance(value, bool) else int(value) if isinstance(value, Integral) else float(value)
    # Going through markup replaces the characters that XML cannot hold.
    return html("{}", str(value)).unescape()


def _json(graph: nx.Graph[Any]) -> bytes:
    """networkx's reader takes no tuple within a tuple, so such a node is written as its text."""
    edge_names = {"source", "target", *(["key"] if graph.is_multigraph() else [])}
    taken = {name for _, data in graph.nodes(data=True) for name in data if name == "id"}
    for name in sorted(taken | {name for *_, data in graph.edges(data=True) for name in edge_names & data.keys()}):
        raise ValueError(say("JSON needs the name {name} for itself. Rename that attribute.", name=quoted(name)))
    names = _distinct({node: node if _survives_json(node) else str(node) for node in graph})
    data = nx.node_link_data(nx.relabel_nodes(graph, names))
    return json.dumps(data, default=lambda value: value.tolist() if hasattr(value, "tolist") else str(value)).encode()


def _survives_json(node: Hashable) -> bool:
    return all(isinstance(part, Real | str) for part in (node if isinstance(node, tuple) else [node]))


def _distinct(names: dict[Hashable, Any]) -> dict[Hashable, Any]:
    first: dict[Any, Hashable] = {}
    for node, name in names.items():
        if (other := first.setdefault(name, node)) is not node:
            fault = say(
                "The nodes {one} and {other} would have one name in the file.", one=repr(other), other=repr(node)
            )
            raise ValueError(fault)
    return names
