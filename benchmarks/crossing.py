"""How much longer a cheapest crossing takes on a path ten times as long."""

import time
import timeit
from collections.abc import Callable
from functools import partial

import kit

STRETCH = "flag3 olive5 ~ ring6 crown2 ~ ~ statue7 helmet4 amphora1 "


def position(stretches: int) -> kit.Position:
    return kit.parse(
        f"expansions: both\nplayers: blue, white, red\npath: {STRETCH * stretches}\n"
        "blue tiles: flag+olive ring+crown\nwhite ship: 3\nred ship: 6"
    ).position


def seconds(call: Callable[[], object]) -> float:
    return min(timeit.repeat(call, timer=time.process_time, number=5, repeat=15)) / 5


def main() -> None:
    for spend in ((), "all"):
        short, long = (seconds(partial(kit.cheapest_crossing, position(n), "A", spend=spend)) for n in (5, 50))
        print(
            f"spending {spend or 'nothing'}: 50 spaces {short * 1000:.2f} ms, 500 spaces {long * 1000:.2f} ms, "
            f"ratio {long / short:.1f}"
        )


if __name__ == "__main__":
    main()
