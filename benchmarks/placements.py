"""How often a placement that the hint did not play out clearly beats its first turn. Give a number of positions."""

import sys
from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random

import kit
from benchmarks.coach import next_turn
from kit.coach.ideas import playable
from kit.coach.options import distinct, effect, options
from kit.coach.trials import Trials
from kit.rules.actions import Advance, Put, Turn
from kit.rules.turns import play_turn

TABLES = [(players, expansions) for expansions in ("ships", "both", "none") for players in (2, 3, 4)]
# Lower deals served for tuning.
FIRST_DEAL = 1_000
RIVALS = 3


def positions(first: int) -> Iterator[kit.Position]:
    """From each game one position, at random, where the player to move holds a piece and has gaps to choose from."""
    for seed, (players, expansions) in zip(count(first), cycle(TABLES)):
        game = kit.new_game(players, expansions=expansions, seed=seed)
        while not game.position.is_over:
            game.play(next_turn(game, "medium"))
        befores = (node.before for node in game.history)
        if found := [each for each in befores if each.player().pieces_in_hand and len(each.path.gaps) > 1]:
            yield Random(seed).choice(found)


def every_placement(position: kit.Position, hinted: list[Turn]) -> list[Turn]:
    """Each piece in each gap: before the move that `expert` then makes, and before and after each hinted move."""
    view, pieces = position.view(), dict.fromkeys(position.player().pieces_in_hand)
    puts = [Put(piece, gap.first) for piece in pieces for gap in position.path.gaps]
    turns = [playable(view, (put,)) for put in puts]
    for move in distinct(view.position, [(each,) for turn in hinted for each in turn if isinstance(each, Advance)]):
        turns += [(put, *move) for put in puts]
        gaps_after = play_turn(view.position, move).position.path.gaps
        turns += [(*move, Put(piece, gap.first)) for piece in pieces for gap in gaps_after]
    return distinct(view.position, turns)


def gain_missed(position: kit.Position) -> float | None:
    """The lead that the best of the other placements gains, if by the hint's own standard it is clearly better."""
    view, hinted = position.view(), [advice.actions for advice in kit.hint(position)]
    considered = {effect(view.position, turn) for turn in options(view)}
    others = [turn for turn in every_placement(position, hinted) if effect(view.position, turn) not in considered]
    if not others:
        return None
    trials, first = Trials(view, seed=99), hinted[0]
    rivals = trials.race(others, 3_000, keep=RIVALS)
    trials = trials.afresh()
    trials.measure([first, *rivals], 400)
    gains = [
        trials.gain(turn, first).mean
        for turn in rivals
        if trials.wins_more(turn, first) or (trials.leads_more(turn, first) and not trials.wins_more(first, turn))
    ]
    return max(gains, default=None)


def main(wanted: int = 300, first: int = FIRST_DEAL) -> None:
    missed = [gain for gain in map(gain_missed, islice(positions(first), wanted)) if gain is not None]
    print(f"A placement that the hint did not play out clearly beat it in {len(missed)} of {wanted} positions")
    print("The points of lead that they gained:", *(f"{gain:.1f}" for gain in sorted(missed)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
