"""`atlantis simulate`. Every command imports this module, so pandas and numba wait until it runs."""

import argparse
import os
import sys
import warnings
from io import BytesIO
from pathlib import Path

from kit.rules.settings import Rules
from kit.storage.files import write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "bots", nargs="+", metavar="BOT", help="one for each seat: random, greedy, search, or 'greedy(pace=0.5)'"
    )
    parser.add_argument("--games", type=int, default=1_000, metavar="N", help="how many games (default: 1000)")
    parser.add_argument("--expansions", nargs="+", default=[], metavar="NAME", help="ships, icarus or both")
    parser.add_argument("--house-rules", nargs="+", default=[], metavar="NAME", help="wing-gaps-cost, no-final-flights")
    parser.add_argument("--rules", default="", metavar="SETTINGS", help="others, as in 'spaces=30, fare_divisor=3'")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same table")
    parser.add_argument("--workers", type=int, metavar="N", help="how many cores to use (default: all)")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write here, and print a summary")
    parser.add_argument("--force", action="store_true", help="overwrite the output file")


def run(arguments: argparse.Namespace) -> None:
    if arguments.output:
        _check_output(arguments.output.expanduser(), arguments.force)
    from kit.bots.settings_text import written_rules
    from kit.studies.simulation import Interrupted, simulate
    from kit.studies.summaries import summarise

    rules = written_rules(f"Rules({arguments.rules})") if arguments.rules else Rules()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", Interrupted)
        results = simulate(
            arguments.bots,
            arguments.games,
            expansions=" ".join(arguments.expansions) or None,
            house_rules=" ".join(arguments.house_rules) or None,
            rules=rules,
            seed=arguments.seed,
            workers=arguments.workers,
        )
    for warning in caught:
        print(warning.message, file=sys.stderr)
    if not arguments.output:
        results.to_csv(sys.stdout, index=False, lineterminator="\n")
    elif len(results):
        csv = BytesIO()
        results.to_csv(csv, index=False, lineterminator="\n")
        write_whole(arguments.output, csv.getvalue())
        print(f"Wrote {results.game.nunique():,} games to {arguments.output}.\n{summarise(results)}")
    if any(warning.category is Interrupted for warning in caught):
        raise KeyboardInterrupt


def _check_output(path: Path, force: bool) -> None:
    """Before the games are played, so that none is played in vain."""
    if path.is_dir() or not path.parent.is_dir():
        write_whole(path, b"")  # Refuses, and says which it is.
    if path.exists() and not force:
        raise FileExistsError(f"{path} already exists. Choose another name, or add --force.")
    if not os.access(path.parent, os.W_OK):
        raise PermissionError(f"The folder {path.parent.resolve()} cannot be written to. Choose another.")
