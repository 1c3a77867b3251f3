"""How long the exact questions about one position take on full boards with a hand of ten.

A board's time is the median CPU time of three runs, which leaves out the garbage collector's occasional full pass.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterator

import kit
from kit.rules.pieces import ITEMS, SET_A, WINGS

HAND = 10
RUNS = 3


def with_hand(position: kit.Position, chance: random.Random) -> kit.Position:
    """Ten cards with every item among them, which gives the most moves."""
    cards = tuple(sorted([*ITEMS, *chance.sample(ITEMS, HAND - len(ITEMS))]))
    return position.with_player(position.player().replace(cards=cards))


def played(games: int) -> Iterator[kit.Position]:
    """Every twelfth position of four-player games with both expansions, played at random with pieces placed."""
    for seed in range(games):
        game, chance = kit.new_game(4, expansions="both", seed=seed), random.Random(seed)
        for turn in range(1, 85):
            position = game.position
            if position.is_over:
                break
            if turn % 12 == 1:
                yield with_hand(position, chance)
            if position.player().pieces_in_hand and chance.random() < 0.08:
                piece = chance.choice(position.player().pieces_in_hand)
                game.play(f"{piece} {chance.choice(position.path.gaps).first}")
            game.play(chance.choice(game.position.moves() or ["pass"]))


def rich(games: int) -> Iterator[kit.Position]:
    """The same boards, with twelve tiles to pay with, three wings, and both pieces in hand."""
    chance = random.Random(0)
    for position in played(games):
        tiles = tuple(sorted([*chance.sample(SET_A, 12), *WINGS[:3]]))
        yield position.with_player(
            position.player().replace(tiles=tiles, pieces=(("bridge", "in hand"), ("ship", "in hand")))
        )


def crowded(games: int) -> Iterator[kit.Position]:
    """Nine figures in a row ahead of the player's three, so that cards chain in the most ways."""
    for seed in range(games):
        position = kit.new_game(4, expansions="both", seed=seed).position
        for index, seat in enumerate(position.seats[1:]):
            position = position.with_player(seat.replace(figures=tuple(range(3 * index + 1, 3 * index + 4))))
        yield with_hand(position, random.Random(seed))


def hindmost(position: kit.Position) -> str:
    return min("ABC", key=lambda figure: position.path.number(position.player().place_of(figure)))


QUESTIONS: dict[str, Callable[[kit.Position], object]] = {
    "placements": kit.placements,
    "move_table": kit.move_table,
    "reach": lambda position: kit.reach(position, hindmost(position)),
    "alternatives": lambda position: kit.alternatives(position, hindmost(position)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6)
    games = parser.parse_args().games
    print(f"{'boards':9}{'question':14}{'n':>4}{'median ms':>11}{'worst ms':>10}  searches cut short")
    for boards in (played, rich, crowded):
        positions = list(boards(games))
        for name, ask in QUESTIONS.items():
            ask(positions[0])  # The first call imports pandas.
            times, cut = [], 0
            for position in positions:
                runs = []
                for _ in range(RUNS):
                    start = time.process_time()
                    answer = ask(position)
                    runs.append((time.process_time() - start) * 1000)
                times.append(statistics.median(runs))
                cut += not getattr(answer, "complete", True)
            figures = f"{len(times):4}{statistics.median(times):11.1f}{max(times):10.1f}"
            print(f"{boards.__name__:9}{name:14}{figures}  {cut if name == 'reach' else ''}", flush=True)


if __name__ == "__main__":
    main()
