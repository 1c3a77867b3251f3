"""How much longer a cheapest crossing, its graph and its picture take on a path ten times as long."""

import time
import timeit
from collections.abc import Callable
from functools import partial

import kit
from kit.graphs.choices import Choice
from kit.telling.graphs.choices import captioned
from kit.telling.graphs.svg import graph_svg

STRETCH = "flag3 olive5 ~ ring6 crown2 ~ ~ statue7 helmet4 amphora1 "


def position(stretches: int) -> kit.Position:
    return kit.parse(
        f"expansions: both\nplayers: blue, white, red\npath: {STRETCH * stretches}\n"
        "blue tiles: flag+olive ring+crown\nwhite ship: 3\nred ship: 6"
    ).position


def seconds(call: Callable[[], object]) -> float:
    return min(timeit.repeat(call, timer=time.process_time, number=2, repeat=15)) / 2


def picture(table: kit.Position) -> str:
    return graph_svg(captioned(Choice(kit.cheapest_crossing(table, "A", spend="all"))), "")


JOBS: dict[str, Callable[[kit.Position], object]] = {
    "crossing, spending nothing": partial(kit.cheapest_crossing, figure="A"),
    "crossing, spending all": partial(kit.cheapest_crossing, figure="A", spend="all"),
    "graph of all three figures": partial(kit.crossing_graph, figures="all", land=False),
    "picture, with ties and the next best": picture,
}


def main() -> None:
    for name, job in JOBS.items():
        short, long = (seconds(partial(job, position(stretches))) for stretches in (5, 50))
        print(f"{name}: 50 spaces {short * 1000:.2f} ms, 500 spaces {long * 1000:.2f} ms, ratio {long / short:.1f}")


if __name__ == "__main__":
    main()
