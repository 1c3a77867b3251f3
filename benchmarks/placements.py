"""How often a placement that the hint did not play out clearly beats its first turn. Give a number of positions."""

import sys
from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random

import kit
from benchmarks.coach import next_turn
from kit.coach.choosing import best_turns
from kit.coach.hints import _WORK as HINT_WORK
from kit.coach.ideas import playable
from kit.coach.options import distinct, effect
from kit.coach.trials import Trials
from kit.rules.actions import Advance, Put, Turn
from kit.rules.turns import play_turn

TABLES = [(players, expansions) for expansions in ("ships", "both", "none") for players in (2, 3, 4)]
# Lower deals served for tuning.
FIRST_DEAL = 2_000
RIVALS = 2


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


def better_placements(position: kit.Position) -> list[tuple[bool, float]]:
    """Those that the hint's own standard calls clearly better: whether it played each out, and the lead gained."""
    view, hinting = position.view(), Trials(position.view(), seed=0)
    hinted = best_turns(hinting, HINT_WORK, keep=3)
    first, considered = hinted[0], {effect(view.position, turn) for turn in hinting.tried}
    others = distinct(view.position, [first, *every_placement(position, hinted)])[1:]
    trials, found = Trials(view, seed=99), []
    for was_tried in (False, True):
        if not (group := [turn for turn in others if (effect(view.position, turn) in considered) == was_tried]):
            continue
        rivals = trials.race(group, 1_200, keep=RIVALS)
        trials.run([first], trials.count(rivals[0]))
        if rivals := [turn for turn in rivals if trials.gain(turn, first).mean > -0.5 or trials.wins_more(turn, first)]:
            fresh = trials.afresh()
            fresh.measure([first, *rivals], 400)
            found += [(was_tried, fresh.gain(turn, first).mean) for turn in rivals if beats(fresh, turn, first)]
    return found


def beats(trials: Trials, turn: Turn, other: Turn) -> bool:
    return trials.wins_more(turn, other) or (trials.leads_more(turn, other) and not trials.wins_more(other, turn))


def main(wanted: int = 300, first: int = FIRST_DEAL) -> None:
    found = [better_placements(position) for position in islice(positions(first), wanted)]
    for was_tried, words in ((False, "did not play out"), (True, "played out and dropped")):
        gains = [max(each) for better in found if (each := [gain for tried, gain in better if tried == was_tried])]
        print(f"A placement that the hint {words} clearly beat it in {len(gains)} of {wanted} positions")
        print("  The points of lead that they gained:", *(f"{gain:.1f}" for gain in sorted(gains)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
