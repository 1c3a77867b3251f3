"""The compiled bots' speed beside that of another checkout: `python run.py benchmark release PATH`."""

import subprocess
import sys
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import median

ROUNDS = 15
GAMES = {"random": 2_000, "greedy": 1_000, "expert": 60}
TABLES = ((2, "none"), (3, "ships"), (4, "both"))
# Each checkout has a process of its own, which answers every line with the CPU time that those games took.
WORKER = """
import sys, time, kit
from kit.bots.encoding import tables_to_deal
from kit.bots.engine import play
for line in sys.stdin:
    bot, games, players, expansions = line.split()
    tables, bots = tables_to_deal(int(players), kit.Rules(expansions=expansions)), [kit.bot(bot).record] * int(players)
    start = time.process_time()
    play(tables, range(int(games)), bots)
    print(time.process_time() - start, flush=True)
"""


def start(checkout: Path) -> subprocess.Popen:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", WORKER], cwd=checkout, text=True, **pipes)


def seconds(worker: subprocess.Popen, *task: object) -> float:
    print(*task, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main() -> None:
    if len(sys.argv) != 2 or not (Path(sys.argv[1]) / "kit").is_dir():
        sys.exit(__doc__)
    with ExitStack() as stack:
        other, own = (stack.enter_context(start(path)) for path in (Path(sys.argv[1]), Path(__file__).parents[1]))
        for (bot, games), table in product(GAMES.items(), TABLES):
            # Taking turns spreads any other load over both, and the median ignores the round that compiles.
            ratio = median(seconds(other, bot, games, *table) / seconds(own, bot, games, *table) for _ in range(ROUNDS))
            print(f"{bot}, {table[0]} players, expansions: {table[1]}: {ratio:.0%} of the other's speed", flush=True)


if __name__ == "__main__":
    main()
