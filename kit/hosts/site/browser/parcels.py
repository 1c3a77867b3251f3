"""Pickling for the trip to the job worker and back.

A game's turns are linked too deeply for plain pickle, and a result must name the page's own turns, not copies. So each
`Node` travels as a number, and its contents follow in a flat list unless the other side has them already.
"""

import io
import pickle
from typing import Any

from kit.games.node import Node


def pack(value: object, shared: list[Node]) -> bytes:
    """`shared` lists the turns that both sides have, and gains those that this parcel carries."""
    numbers, sent = {node: number for number, node in enumerate(shared)}, len(shared)

    class Packer(pickle.Pickler):
        def persistent_id(self, part: object) -> int | None:
            if not isinstance(part, Node):
                return None
            if part not in numbers:
                numbers[part] = len(shared)
                shared.append(part)
            return numbers[part]

    packer = Packer(buffer := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
    packer.dump(value)
    while sent < len(shared):
        packer.dump(vars(shared[sent]))
        sent += 1
    return buffer.getvalue()


def unpack(parcel: bytes, shared: list[Node]) -> Any:
    """Only ever given what `pack` made in the same tab."""
    filled = len(shared)

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, number: int) -> Node:
            if number == len(shared):
                shared.append(Node.__new__(Node))
            return shared[number]

    unpacker = Unpacker(io.BytesIO(parcel))
    value = unpacker.load()
    while filled < len(shared):
        vars(shared[filled]).update(unpacker.load())
        filled += 1
    return value
