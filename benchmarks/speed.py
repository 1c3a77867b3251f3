"""Random games on one core, beside python-chess's: the readable engine should make at least a quarter as many
decisions a second, and the compiled one at least 40 times as many."""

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


def compiled_games(bot: str, players: int, expansions: str, rng: random.Random) -> int:
    """All of `kit.simulate` is timed, from the deal to the table."""
    seed = rng.getrandbits(32)
    results = kit.simulate([bot] * players, 4_000, expansions=expansions, seed=seed, workers=1, progress=False)
    return int(results.turns.sum()) // players


def rate(play: Callable[[random.Random], int], rng: random.Random) -> float:
    start, decisions = time.process_time(), 0
    while time.process_time() - start < SECONDS:
        decisions += play(rng)
    return decisions / (time.process_time() - start)


def main() -> None:
    warm_up()
    runners = {
        "python-chess": (chess_game, None),
        "readable, 2 players": (partial(readable_game, 2, ""), 0.25),
        "readable, 4 players, both expansions": (partial(readable_game, 4, "both"), 0.25),
        "compiled, 2 players": (partial(compiled_games, "random", 2, ""), 40),
        "compiled, 4 players, both expansions": (partial(compiled_games, "random", 4, "both"), 40),
        "compiled greedy, 2 players": (partial(compiled_games, "greedy", 2, ""), None),
    }
    rng = random.Random(1)
    # Taking turns spreads any other load on the machine over all of them.
    rounds = [{name: rate(play, rng) for name, (play, _) in runners.items()} for _ in range(ROUNDS)]
    for name, (_, target) in runners.items():
        speed, ratio = (
            median(each[name] for each in rounds),
            median(each[name] / each["python-chess"] for each in rounds),
        )
        print(f"{name:38}{speed:12,.0f} decisions/s {ratio:7.2f} × chess" + (f" (target: {target})" if target else ""))


if __name__ == "__main__":
    main()
