"""A node's point, of a type that networkx can write to a file. GraphML and GEXF refuse a plain tuple.

Import this only where a graph is made: the site fetches networkx when it is first used.
"""

from typing import Any

from networkx.readwrite.gexf import GEXF
from networkx.readwrite.graphml import GraphML


class Point(tuple[float, float]):
    def __str__(self) -> str:
        """As Graphviz has it."""
        return ",".join(map(str, self))


def _teach(writer: Any) -> None:
    """networkx has no way to register a type. This changes nothing for a graph that holds no `Point`."""
    usual = writer.construct_types

    def construct_types(self: Any) -> None:
        usual(self)
        self.xml_type[Point] = "string"

    writer.construct_types = construct_types


_teach(GraphML)
_teach(GEXF)
