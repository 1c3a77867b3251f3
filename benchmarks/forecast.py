"""How well `kit.forecast` foretells games that it has not seen, and how long it takes.

`expert` plays each deal up to a turn drawn at random. The forecast is made there, from the mover's view. The real
game, with its real hidden cards and tiles, is then finished in the readable engine, once by each bot.
"""

import argparse
import random
import time
import timeit
from collections.abc import Iterator
from functools import partial
from typing import Any, Final

import pandas as pd

import kit
from kit.rules.events import Crossed, Paid
from kit.rules.turns import Outcome
from kit.studies.tallies import turns_of

TABLES: Final[dict[str, tuple[int, kit.Rules]]] = {
    "two": (2, kit.Rules()),
    "four": (4, kit.Rules(expansions="both")),
    "variant": (3, kit.Rules(expansions="ships", tolls=max)),
}
# Far from the seeds of the tests and the notebooks.
FIRST_DEAL: Final = 7_000_000


def played_on(position: kit.Position, bot: str, seed: int) -> list[Outcome]:
    seats = len(position.seats)
    return [outcome for _, outcome in turns_of(position, [kit.bot(bot)] * seats, seed, [bot] * seats)]


def trials(
    table: str, deal: int, games: int, bots: list[str], spaces: list[tuple[float, bool]]
) -> Iterator[dict[str, Any]]:
    """A row for each bot and player. `spaces` gains each tile's chance of being met as water, and whether it was."""
    players, rules = TABLES[table]
    start = kit.new_game(players, rules=rules, seed=deal).position
    line = [start, *(outcome.position for outcome in played_on(start, "expert", deal))]
    # Drawn without a look at this game's length, which would tell of its future.
    turn = random.Random(deal).randrange(20 * players)
    if turn >= len(line) - 1:
        return
    position = line[turn]
    found = kit.forecast(position, games=games)
    for bot in bots:
        events = [event for outcome in played_on(position, bot, deal + 10**6) for event in outcome.events]
        for row in found.to_dict("records"):
            owed = sum(event.owed for event in events if isinstance(event, Paid) and event.player == row["player"])
            yield {**row, "bot": bot, "deal": deal, "is_early": turn < 7 * players, "owed": owed}
        if bot == "expert":
            crossings = [event for event in events if isinstance(event, Crossed) and event.player == position.turn]
            met = {space for event in crossings for space in event.gap.spaces}
            own = found.spaces.query("player == @position.turn")
            spaces += [(p, s in met) for s, p in zip(own["space"], own["chance"], strict=True) if position.path.top(s)]


def with_margin(rows: pd.DataFrame, column: str, scale: int = 1) -> str:
    """The players of one game are not independent, so the margin is over games."""
    games = rows.groupby("deal")[column].mean() * scale
    return f"{games.mean():6.1f} ± {1.96 * games.sem():.1f}"


def report(table: str, deals: int, games: int, bots: list[str]) -> None:
    spaces: list[tuple[float, bool]] = []
    rows = pd.DataFrame([row for n in range(deals) for row in trials(table, FIRST_DEAL + n, games, bots, spaces)])
    rows["bias"], rows["exact_bias"] = rows["mean"] - rows["owed"], rows["now"] - rows["owed"]
    rows["inside"] = rows["owed"].between(rows["low"], rows["high"])
    players, rules = TABLES[table]
    at_the_deal = partial(kit.forecast, kit.new_game(players, rules=rules, seed=FIRST_DEAL))
    seconds = min(timeit.repeat(at_the_deal, timer=time.process_time, number=1, repeat=3))
    print(f"\n{table}: {rows['deal'].nunique()} positions. At the deal, 1,000 games take {seconds:.1f} s of CPU time.")
    print(
        f"{'played on by':22}{'stage':7}{'owed':>6}{'now − owed':>14}{'mean − owed':>14}{'% in range':>14}  mean miss"
    )
    for bot in bots:
        own = rows[rows["bot"] == bot]
        for stage, part in {"all": own, "early": own[own["is_early"]], "late": own[~own["is_early"]]}.items():
            figures = with_margin(part, "exact_bias"), with_margin(part, "bias"), with_margin(part, "inside", 100)
            misses = f"{part['bias'].abs().mean():.1f} (now: {part['exact_bias'].abs().mean():.1f})"
            print(f"{bot:22}{stage:7}{part['owed'].mean():6.1f}  {'  '.join(figures)}  {misses}")
    tiles = pd.DataFrame(spaces, columns=["chance", "met"])
    print("Tiles met as water, by the chance given:")
    for _, part in tiles.groupby(pd.cut(tiles["chance"], [0, 0.2, 0.4, 0.6, 0.8, 1]), observed=True):
        print(f"  said {part['chance'].mean():.0%}, met {part['met'].mean():.0%} of {len(part):,}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}; by default, all")
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--games", type=int, default=250, help="for each forecast")
    parser.add_argument("--bots", nargs="+", default=["expert", "greedy", "random"])
    arguments = parser.parse_args()
    for table in arguments.tables or TABLES:
        report(table, arguments.deals, arguments.games, arguments.bots)


if __name__ == "__main__":
    main()
