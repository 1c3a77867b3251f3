"""The site's engine in Chromium, beside the native one: the same work in turn, in CPU time of one thread."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from kit.storage.folders import kept_folder
from tools.browser import chromium
from tools.site import build_site, file_server
from tools.site_python import site_python

ROUNDS = 7
SOURCE = """
from random import Random

import kit
from kit.bots.encoding import tables_to_deal
from kit.bots.engine import play


def games(bot, players, expansions, count):
    play(tables_to_deal(players, kit.Rules(expansions=expansions)), range(count), [kit.bot(bot).record] * players)


def hint():
    kit.hint(kit.new_game(3, expansions="both", seed=1))


def search():
    kit.bot("search")(kit.new_game(2, seed=1).position.view(), Random(1))
"""
WORK = {
    "random, 2 players": "games('random', 2, (), 10_000)",
    "greedy, 2 players": "games('greedy', 2, (), 5_000)",
    "greedy, 4 players, both expansions": "games('greedy', 4, 'both', 2_000)",
    "expert, 2 players": "games('expert', 2, (), 250)",
    "expert, 4 players, both expansions": "games('expert', 4, 'both', 100)",
    "a turn of search, with its Python": "search()",
    "a hint, with its Python": "hint()",
}


def seconds(evaluate: Callable[[str], object], clock: Callable[[], float], work: str) -> float:
    start = clock()
    evaluate(work)
    return clock() - start


def main() -> None:
    names: dict[str, Any] = {}
    exec(SOURCE, names)
    with tempfile.TemporaryDirectory() as scratch:
        build_site(folder := Path(scratch, "site"), kept_folder())
        print(f"The module has {next(folder.glob('*/engine.wasm')).stat().st_size / 1000:.0f} KB.")
        with file_server(folder) as site, chromium() as browser, site_python(browser, site.link, SOURCE) as python:
            hosts = (lambda work: eval(work, names), time.thread_time), (python.evaluate, python.thread_time)
            for name, work in WORK.items():
                _warming, *rounds = ([seconds(*host, work) for host in hosts] for _ in range(1 + ROUNDS))
                speeds = [native / there for native, there in rounds]
                print(
                    f"{name}: {median(speeds):.2f} of native speed ({min(speeds):.2f} to {max(speeds):.2f}), "
                    f"{median(there for _, there in rounds):.2f} s in the browser",
                    flush=True,
                )


if __name__ == "__main__":
    main()
