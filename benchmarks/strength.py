"""How the bots do against each other, two players with seats alternated, with 95% intervals over deals."""

import argparse
import time
from typing import NamedTuple

import kit
from kit.bots.playouts import warm_up


class Match(NamedTuple):
    bot: str
    opponent: str
    games: int
    expansions: str = ""
    target: str = ""


def report(match: Match, workers: int | None) -> None:
    results = kit.simulate([match.bot, match.opponent], match.games, expansions=match.expansions, workers=workers)
    summary = kit.summarise(results[results.bot == match.bot], ["win", "lead"])
    win, lead = (summary.figure_text(row) for row in summary.table.itertuples())
    target = f" (target: {match.target})" if match.target else ""
    print(
        f"{match.bot} against {match.opponent}, {match.expansions or 'base'}, {match.games:,} games: "
        f"wins {win}, lead {lead}{target}",
        flush=True,
    )


def seconds_a_move() -> float:
    search, times = kit.bot("search"), []

    def timed(view, rng):
        start = time.process_time()
        turn = search(view, rng)
        times.append(time.process_time() - start)
        return turn

    kit.simulate([timed, "greedy"], 4, workers=1)
    return sum(times) / len(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--search-games", type=int, default=120, help="each takes about 4 s of one core")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    warm_up()
    for match in (
        Match("greedy", "random", 20_000, target="95%"),
        Match("greedy", "greedy(buying=False)", 20_000, target="over 50%"),
        Match("greedy", "greedy(bridge=False)", 20_000, target="over 50%"),
        Match("greedy", "greedy(ship=False)", 20_000, "ships", target="over 50%"),
        Match("greedy", "greedy(wings=False)", 20_000, "icarus", target="over 50%"),
        Match("search(playouts=200)", "greedy", 2 * arguments.search_games),
        Match("search", "greedy", arguments.search_games, target="70%"),
    ):
        report(match, arguments.workers)
    print(f"search takes {seconds_a_move():.2f} s a move")


if __name__ == "__main__":
    main()
