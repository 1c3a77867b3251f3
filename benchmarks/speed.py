"""Turns a second on one core: both engines beside python-chess, and the compiled engine under variants."""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import chess

import kit
from kit.bots.playouts import warm_up
from kit.rules.actions import Pass

ROUNDS = 21
SECONDS = 0.1
BOTH = kit.Rules(expansions="both")
VARIANTS = {
    "tolls=max": BOTH.replace(tolls=max),
    "functions for tolls and fares": BOTH.replace(tolls=lambda near, far: far, fares=lambda toll: 1 + toll // 3),
    "width_toll=1": BOTH.replace(width_toll=1),
    "two bridges and two ships": BOTH.replace(bridges_each=2, ships_each=2),
    "wing_points=3": BOTH.replace(wing_points=3),
    "all of them": BOTH.replace(tolls=max, fares="half-up", width_toll=1, bridges_each=2, ships_each=2, wing_points=3),
}
# Enough that building the table of results is a small part of the time.
GAMES = {"random": 4_000, "greedy": 2_000, "expert": 120}

Runner = Callable[[random.Random], int]


def chess_game(rng: random.Random) -> int:
    """List the moves, pick one, play it. Checking for a draw would slow chess down, so games are cut off instead."""
    board = chess.Board()
    while board.ply() < 200 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return board.ply()


def readable_game(players: int, expansions: str, rng: random.Random) -> int:
    game, decisions = kit.new_game(players, expansions=expansions, seed=rng.getrandbits(32)), 0
    while not game.position.is_over:
        moves = game.position.moves()
        game.play(rng.choice(moves) if moves else (Pass(),))
        decisions += 1
    return decisions


def compiled_games(bot: str, players: int, rules: kit.Rules, rng: random.Random) -> int:
    """All of `kit.simulate` is timed, from the deal to the table."""
    seed = rng.getrandbits(32)
    results = kit.simulate([bot] * players, GAMES[bot], rules=rules, seed=seed, workers=1, progress=False)
    return int(results.turns.sum()) // players


def rate(play: Runner, rng: random.Random) -> float:
    start, decisions = time.process_time(), 0
    while time.process_time() - start < SECONDS:
        decisions += play(rng)
    return decisions / (time.process_time() - start)


def report(runners: dict[str, Runner], rounds: int) -> None:
    """Each beside the first. Taking turns spreads any other load on the machine over all of them."""
    rng, first = random.Random(1), next(iter(runners))
    rates = [{name: rate(play, rng) for name, play in runners.items()} for _ in range(rounds)]
    for name in runners:
        speed, ratio = median(each[name] for each in rates), median(each[name] / each[first] for each in rates)
        print(f"{name:44}{speed:12,.0f} turns/s {ratio:7.2f} ×", flush=True)


def beside_chess() -> None:
    runners: dict[str, Runner] = {"python-chess": chess_game}
    for players, expansions in ((2, "none"), (4, "both")):
        table = f"{players} players, expansions: {expansions}"
        runners[f"readable, {table}"] = partial(readable_game, players, expansions)
        for bot in GAMES:
            runners[f"{bot}, {table}"] = partial(compiled_games, bot, players, kit.Rules(expansions=expansions))
    report(runners, ROUNDS)


def under_variants() -> None:
    for bot in GAMES:
        named = {"published": BOTH} | VARIANTS
        report({f"{bot}, {name}": partial(compiled_games, bot, 3, rules) for name, rules in named.items()}, ROUNDS // 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["chess", "variants"])
    only = parser.parse_args().only
    warm_up()
    if only != "variants":
        beside_chess()
    if only != "chess":
        under_variants()


if __name__ == "__main__":
    main()
