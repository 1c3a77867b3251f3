"""`atlantis simulate`. Every command imports this module, so pandas and numba wait until it runs."""

import argparse
import signal
import sys
import tempfile
import warnings
from contextlib import suppress
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Any

from kit.games.named import named_game
from kit.rules.settings import EXPANSIONS
from kit.storage.files import check_writable, write_whole
from kit.studies.interrupts import interrupts_held
from kit.words.messages import say, say_n


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "bots",
        nargs="+",
        metavar="BOT",
        help="one for each seat: random, greedy, expert, search, lookahead, foresight, or 'greedy(pace=0.5)'",
    )
    parser.add_argument("--games", type=int, default=1_000, metavar="N", help="how many games (default: 1000)")
    parser.add_argument("--expansions", nargs="+", default=[], metavar="NAME", help=f"{', '.join(EXPANSIONS)} or both")
    parser.add_argument("--house-rules", nargs="+", default=[], metavar="NAME", help="wing-gaps-cost, no-final-flights")
    parser.add_argument(
        "--rules",
        default="",
        metavar="SETTINGS",
        help="others, as in \"spaces=30, pieces=[Piece('raft', owner_pays=1)]\"",
    )
    parser.add_argument("--start", metavar="FILE", help="play on from a saved game or an example, not from new deals")
    parser.add_argument("--per", default="game", metavar="WHAT", help="game (default) or turn: what a row stands for")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same table")
    parser.add_argument("--workers", type=int, metavar="N", help="how many cores to use (default: all)")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write here, and print a summary")
    parser.add_argument("--force", action="store_true", help="overwrite the output file")


def run(arguments: argparse.Namespace) -> int:
    """Returns the exit status."""
    output = arguments.output
    if output:  # Before the games are played, so that none is played in vain.
        check_writable(output)
        if output.expanduser().exists() and not arguments.force:
            raise FileExistsError(say("{name} already exists. Choose another name, or add --force.", name=output))
    from kit.studies.simulation import Failed, Interrupted, simulate
    from kit.studies.summaries import summarise

    options = _options(arguments)
    # A batch system ends a job that has run out of time with SIGTERM.
    with interrupts_held(signal.SIGTERM) as interrupts:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", Interrupted)
            results = simulate(arguments.bots, arguments.games, **options)
        for warning in caught:
            with suppress(OSError):  # Ctrl-C also ends any program that was reading these.
                print(warning.message, file=sys.stderr)
        _write(results, output, overwrite=arguments.force)
    if output and len(results):
        print(say_n("Wrote {n:,} game to {file}.", "Wrote {n:,} games to {file}.", results.game.nunique(), file=output))
        print(summarise(results))
    stops = {warning.category for warning in caught}
    return 1 if Failed in stops else 130 if interrupts.were_sent else 0


def _options(arguments: argparse.Namespace) -> dict[str, Any]:
    from kit.bots.settings_text import written_rules

    start = None if arguments.start is None else named_game(arguments.start)
    own_rules = None if start is None else start.position.rules
    return {
        "expansions": " ".join(arguments.expansions) or None,
        "house_rules": " ".join(arguments.house_rules) or None,
        "rules": written_rules(f"Rules({arguments.rules})", own_rules) if arguments.rules else None,
        "start": start,
        "per": arguments.per,
        "seed": arguments.seed,
        "workers": arguments.workers,
    }


def _write(results: Any, output: Path | None, *, overwrite: bool) -> None:
    try:
        if not output:
            results.to_csv(sys.stdout, index=False, lineterminator="\n")
            sys.stdout.flush()
        elif len(results):
            write_whole(output, _csv(results), overwrite=overwrite)
    except BrokenPipeError:
        raise
    except OSError as error:
        reason = say("The output could not be written ({cause}).", cause=error.strerror) if error.strerror else error
        raise OSError(f"{reason} {_rescue(_csv(results), output or Path('games.csv'))}") from None


def _csv(results: Any) -> bytes:
    csv = BytesIO()
    results.to_csv(csv, index=False, lineterminator="\n")
    return csv.getvalue()


def _rescue(csv: bytes, wanted: Path) -> str:
    """Write the games under a new name, in the first folder that takes them, and say where."""
    for folder in (wanted.expanduser().parent, Path(), Path(tempfile.gettempdir())):
        names = (folder / f"{wanted.stem[:100]}-{number}{wanted.suffix}" for number in count(2))
        with suppress(OSError):
            spare = next(name for name in names if not name.exists())
            write_whole(spare, csv, overwrite=False)
            return say("The games are in {file} instead.", file=spare)
    return say("No other folder would take the games either. The same command plays the same games again.")
