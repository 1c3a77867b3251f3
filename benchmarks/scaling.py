"""The speed-up of two workers beside a bare loop's, and the memory that the largest studies take.

The speed-up needs an otherwise idle machine.
"""

import argparse
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median

import joblib

import kit

ROUNDS = 5


def spin() -> int:
    return sum(n * n % 7 for n in range(1_000_000))


def bare_loop(workers: int) -> None:
    joblib.Parallel(workers)(joblib.delayed(spin)() for _ in range(40))


def first_move(view, rng):
    return next(iter(view.moves()), "pass")


def study(bots: list, games: int, workers: int) -> None:
    kit.simulate(bots, games, workers=workers, progress=False)


def seconds(run: Callable[[int], None], workers: int) -> float:
    start = time.perf_counter()
    run(workers)
    return time.perf_counter() - start


def speed_ups() -> None:
    runs = {
        "bare loop": bare_loop,
        "built-in bots": partial(study, ["greedy", "greedy"], 48_000),
        "Python bots": partial(study, [first_move, first_move], 300),
    }
    for run in runs.values():
        run(2)  # Start the workers, and load the compiled code.
    rounds = [{name: seconds(run, 1) / seconds(run, 2) for name, run in runs.items()} for _ in range(ROUNDS)]
    bare = median(each["bare loop"] for each in rounds)
    for name in runs:
        speed_up = median(each[name] for each in rounds)
        share = "" if name == "bare loop" else f", {speed_up / bare:.0%} of the bare loop's"
        print(f"{name}: two workers are {speed_up:.2f} times as fast as one{share}")


def memory(games: int, per: str) -> str:
    """Built-in bots play in threads, so this process holds everything."""
    start = time.process_time()
    results = kit.simulate(["random"] * 4, games, expansions="both", per=per)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return (
        f"{games:,} four-player games, a row per {per}: {time.process_time() - start:.0f} s of CPU, "
        f"{len(results):,} rows, table {results.memory_usage(deep=True).sum() / 1e6:.0f} MB, peak {peak / 1e6:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["workers", "memory"])
    only = parser.parse_args().only
    if only != "memory":
        speed_ups()
    if only != "workers":
        for size in ((1_000_000, "game"), (10_000, "turn"), (100_000, "turn")):
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # A process's peak never falls.
                print(fresh.submit(memory, *size).result(), flush=True)


if __name__ == "__main__":
    main()
