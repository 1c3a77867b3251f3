"""What both engines are asked. This file runs in CPython and in Pyodide, so it imports only the kit."""

from hashlib import sha256
from random import Random

import kit
from kit.bots.compiled.table import CROSSING, ENTRY, MOST_SPACES
from kit.bots.encoding import tables_to_deal
from kit.bots.engine import by_seat, play
from kit.notation.turn_text import write_actions
from kit.rules.gap_pieces import Piece  # noqa: F401
from kit.rules.settings import Rules  # noqa: F401 - the tests' expressions name these two.
from kit.studies.rule_changes import play_both

GAMES = 20


def whole_games(rules, names):
    """The scores, and a digest of all else that the engine wrote: every turn, crossing and judgement, to the bit."""
    diary = {"entries": (ENTRY * (100 * GAMES))(), "crossings": (CROSSING * (MOST_SPACES + 2) * GAMES)()}
    seeds = [*range(GAMES - 1), 2**64 - 1]
    bots = [kit.bot(name).record for name in names]
    played = play(tables_to_deal(len(names), rules), seeds, bots, most_notes=50 * GAMES, **diary)
    return [by_seat(played.tallies, "score"), [sha256(bytes(each)).hexdigest() for each in (*played, *diary.values())]]


def turns_from_views(names):
    """One decision at a time, as at the explorer's table. Search plays out on guesses at what is hidden."""
    game, rng, turns = kit.new_game(len(names), expansions="both", seed=7), Random(1), []
    while not game.position.is_over:
        turn = kit.bot(names[game.position.players.index(game.position.turn)])(game.position.view(), rng)
        turns.append(write_actions(turn))
        game.play(turn)
    return turns


def hint():
    options = kit.hint(kit.new_game(3, expansions="both", seed=3), effort=0.1)
    return [[option.turn, round(option.lead, 6), round(option.win, 6)] for option in options]


def lab_figures():
    after = kit.Rules(tolls=max, pieces=[kit.Piece("raft", owner_pays=1)])
    found = play_both(kit.Rules(), after, 2, "expert", range(60), {"raft": after}, lambda share: None)
    rows = [*(change[2:] for change in found.changes), *(worth[1:] for worth in found.worths)]
    return [[round(figure, 6) for figure in row] for row in rows]
