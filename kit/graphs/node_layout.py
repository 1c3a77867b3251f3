"""Where each node goes when networkx draws a graph: along a track that winds down the page, a lane for each layer."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, sqrt

from kit.rules.path import ATLANTIS, MAINLAND, Path, Place

Point = tuple[float, float]

# The width of matplotlib's default figure over its height.
_ASPECT = 4 / 3


def node_points(path: Path, places: Sequence[Place], lanes: int = 1) -> dict[Place, list[Point]]:
    """Each place's point in every lane. Edges over water and at the two ends are long, to leave room for labels."""
    gap_shores = {gap.first - 1 for gap in path.gaps}
    steps = [2 if near in gap_shores or near == ATLANTIS or far == MAINLAND else 1 for near, far in pairwise(places)]
    rows = _rows(places, steps, width=max(4, ceil(sqrt(sum(steps) * lanes * _ASPECT))))
    points = {}
    for number, row in enumerate(rows):
        heading = -1 if number % 2 else 1
        for index, (place, x) in enumerate(row):
            # The lanes go round a bend one inside another, so they never cross.
            bend = (index == len(row) - 1 and number < len(rows) - 1) - (index == 0 and number > 0)
            depths = range(lanes)[::heading]
            points[place] = [
                (
                    float(x + heading * bend * (lanes - 1 - depth if bend > 0 else depth)),
                    0.0 - number * (lanes + 0.5) - depth,
                )
                for depth in depths
            ]
    return points


def _rows(places: Sequence[Place], steps: Iterable[int], width: int) -> list[list[tuple[Place, int]]]:
    rows, x, heading = [[(places[0], 0)]], 0, 1
    for place, step in zip(places[1:], steps, strict=True):
        if 0 <= x + heading * step <= width:
            x += heading * step
        else:
            heading = -heading
            rows.append([])
        rows[-1].append((place, x))
    return rows
