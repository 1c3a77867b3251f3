"""Graphs whose nodes have a point, and that networkx can still write to a file.

Import this only where a graph is made: the site fetches networkx when it is first used.
"""

from typing import Any

import networkx as nx


class NodeData(dict[str, Any]):
    """A node's attributes. `items()` gives `pos` as Graphviz's text "x,y".

    That is how networkx's file writers read attributes, and GraphML and GEXF refuse a graph that holds a tuple.
    """

    def items(self) -> Any:
        return {name: _as_text(self[name]) if name == "pos" else self[name] for name in self}.items()

    def copy(self) -> "NodeData":
        return NodeData(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return NodeData, (dict(self),)


def _as_text(point: object) -> object:
    return ",".join(map(str, point)) if isinstance(point, tuple) else point


class MultiDiGraph(nx.MultiDiGraph):  # type: ignore[type-arg]
    """A class, so that copies and subgraphs keep such attributes too."""

    node_attr_dict_factory = NodeData


class DiGraph(nx.DiGraph):  # type: ignore[type-arg]
    node_attr_dict_factory = NodeData
