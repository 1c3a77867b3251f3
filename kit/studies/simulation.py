"""Having bots play many games, and opening any one of them again."""

import json
import warnings
from collections import deque
from collections.abc import Mapping
from contextlib import closing, suppress
from typing import Any, Final

import joblib
import numpy as np
import pandas as pd
from tqdm.auto import tqdm

from kit.bots.compiled.table import TALLIES, TALLY
from kit.bots.engine import is_warm
from kit.bots.players import Bot, bot
from kit.bots.playouts import warm_up
from kit.bots.settings_text import written_rules
from kit.bots.turn_taking import BotError
from kit.games.game import Game, new_game
from kit.rules.chance import MAX_SEED, random_below
from kit.rules.settings import Names, Rules
from kit.studies.results import lineup_names, results_table
from kit.studies.schedule import Entrants, Schedule, is_built_in, named_bots
from kit.studies.tallies import tally, turns_of
from kit.studies.workers import on_cluster, on_cores
from kit.words.arguments import whole_number
from kit.words.grammar import listed, quoted

MOST_GAMES: Final = 20_000_000
_MOST_WORKERS = 1_024
# A spreadsheet keeps 15 digits of a number, and a deal's seed should survive one.
_FIRST_DEALS = 10**14
_DEAL_STREAM = 24

# The users' own bots of recent studies, so that a row needs only their names.
_recent_bots: deque[dict[str, Bot]] = deque(maxlen=200)


class Interrupted(UserWarning):
    """A study was stopped, and its table holds only the games that were finished."""


def simulate(
    bots: Entrants,
    games: int = 1_000,
    *,
    expansions: Names | None = None,
    house_rules: Names | None = None,
    rules: Rules | None = None,
    variants: Mapping[str, Rules] | None = None,
    seed: int = 0,
    workers: int | None = None,
    client: Any = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Have 2 to 4 bots play, and return a row for each player of each game.

    A bot is a built-in's name or a function `bot(view, rng)`; a dict gives them names of your own. Seats rotate on
    each deal. `variants` names several `kit.Rules`, each of which plays `games` games on the same deals. The table
    depends on `seed`, and not on `workers` (by default, every core) or a Dask `client`. An interrupt returns the
    games that were finished.

    >>> results = simulate(["greedy", "random"], games=2, seed=1)
    >>> results[["game", "seat", "bot", "win"]]
       game  seat     bot  win
    0     0     1  greedy  1.0
    1     0     2  random  0.0
    2     1     1  random  0.0
    3     1     2  greedy  1.0
    """
    names, functions = named_bots(bots)
    whole_number(len(names), "The number of bots, one for each seat,", 2, 4)
    named_rules = _variants(len(names), variants, expansions=expansions, house_rules=house_rules, rules=rules)
    games = whole_number(games, "games", 1, MOST_GAMES // len(named_rules))
    first_deal = random_below(_FIRST_DEALS, whole_number(seed, "The seed", 0, MAX_SEED), _DEAL_STREAM, 0)
    if client is not None and (workers is not None or not hasattr(client, "nthreads")):
        raise ValueError("client takes a dask.distributed.Client, which brings its own workers: leave workers out.")
    workers = joblib.cpu_count() if workers in (None, -1) else whole_number(workers, "workers", 1, _MOST_WORKERS)
    schedule = Schedule(names, functions, named_rules, games, first_deal)
    own = {name: each for name, each in zip(lineup_names(schedule), functions, strict=True) if not is_built_in(each)}
    if own and own not in _recent_bots:
        _recent_bots.appendleft(own)
    return _run(schedule, workers, client, progress)


def _variants(players: int, variants: Mapping[str, Rules] | None, **single: Any) -> dict[str, Rules]:
    """Dealing one game of each finds any fault in the rules before the study starts."""
    if variants is None:
        rules = new_game(players, seed=0, **single).position.rules
        is_published = rules == Rules(expansions=rules.expansions)
        return {(" and ".join(rules.expansions) or "base") if is_published else repr(rules): rules}
    if any(value is not None for value in single.values()):
        raise ValueError("With variants, put the expansions and house rules into each variant's kit.Rules.")
    if not isinstance(variants, Mapping) or not variants or not all(isinstance(v, Rules) for v in variants.values()):
        raise ValueError('variants takes names and rules: {"base": kit.Rules(), "short": kit.Rules(spaces=30)}.')
    return {str(name): new_game(players, seed=0, rules=rules).position.rules for name, rules in variants.items()}


def _run(schedule: Schedule, workers: int, client: Any, progress: bool) -> pd.DataFrame:
    is_played = np.zeros((len(schedule.variants), schedule.games), bool)
    tallies = np.zeros((*is_played.shape, len(schedule.bots)), TALLY)
    batches = on_cores(schedule, workers) if client is None else on_cluster(schedule, client)
    # A bar leaves a blank line in a notebook, so a study that may be over in a moment waits before showing one.
    delay = 1 if schedule.is_compiled and is_warm() else 0
    hidden = None if progress else True  # None hides it when the output is no terminal or notebook.
    bar = tqdm(total=is_played.size, desc="Preparing", unit=" games", leave=False, delay=delay, disable=hidden)
    try:
        with closing(batches), bar:
            if client is None and any(map(is_built_in, schedule.bots)):
                warm_up()  # Compile once, here, and not in every worker.
            bar.set_description_str("Playing", refresh=not delay)
            for variant, games, played in batches:
                tallies[variant, games.start : games.stop] = played
                is_played[variant, games.start : games.stop] = True
                bar.update(len(games))
    except KeyboardInterrupt:
        message = f"Interrupted: keeping the {is_played.sum():,} finished games of {is_played.size:,}."
        warnings.warn(message, Interrupted, stacklevel=3)
    except BotError as error:
        error.results = results_table(schedule, tallies, is_played)
        raise
    return results_table(schedule, tallies, is_played)


def replay(row: Any, *, bots: Entrants = ()) -> Game:
    """The game behind a row of results, played again and checked against the row. `kit.explore` opens it.

    A row read back from a file needs any `bots` that are not built in.

    >>> results = simulate(["greedy", "random"], games=10)
    >>> replay(results.loc[7]).position.scores()["white"] == int(results.score[7])
    True
    """
    fields = _fields(row)
    names, seed = _names(fields["lineup"]), whole_number(fields["deal"], "The deal", 0, MAX_SEED)
    seat = whole_number(fields["seat"], "The seat", 1, len(names))
    rules = written_rules(str(fields["rules"]))
    # Some columns may have been dropped; a piece never spent is missing in the row and 0 in a tally.
    expected = {name: 0 if pd.isna(fields[name]) else fields[name] for name in TALLIES if name in fields}
    for lineup in _lineups(names, dict(zip(*named_bots(bots), strict=True))):
        game = new_game(len(names), rules=rules, seed=seed)
        with suppress(BotError):
            turns, outcomes = zip(*turns_of(game.position, lineup, seed, names), strict=True)
            counted = tally(outcomes)[seat - 1]
            if all(counted[name] == value for name, value in expected.items()):
                for turn in turns:
                    game.play(turn)
                return game
    raise ValueError(
        "Played again, this game does not match its row. Either the row or a bot has changed, or a bot remembers "
        "earlier games or takes its chance from somewhere other than rng."
    )


def _fields(row: Any) -> dict[str, Any]:
    needed = ("deal", "seat", "score", "lineup", "rules")
    if isinstance(row, pd.DataFrame):
        if not set(needed) <= set(row) or len(row[["deal", "lineup", "rules"]].drop_duplicates()) != 1:
            raise ValueError("Give one row of the results, such as results.loc[0], or the rows of one game.")
        row = row.iloc[0]
    fields = row._asdict() if hasattr(row, "_asdict") else dict(row) if isinstance(row, pd.Series | Mapping) else {}
    if absent := [name for name in needed if name not in fields]:
        raise ValueError(f"Give a whole row of the results, such as results.loc[0]: this lacks {listed(absent)}.")
    return fields


def _names(lineup: object) -> list[str]:
    with suppress(ValueError):
        if isinstance(names := json.loads(str(lineup)), list):
            return [str(name) for name in names]
    raise ValueError(f"The lineup {quoted(lineup)} cannot be read. It lists the bots, as in " + '["greedy", "random"].')


def _lineups(names: list[str], given: dict[str, Bot]) -> list[list[Bot]]:
    """What the names may stand for: the bots given, then those of recent studies, newest first."""
    built_in = {}
    for name in names:
        with suppress(ValueError):
            built_in[name] = bot(name)
    lineups = []
    for known in (built_in | own for own in (given, *_recent_bots)):
        if set(names) <= set(known) and (lineup := [known[name] for name in names]) not in lineups:
            lineups.append(lineup)
    if not lineups:
        absent = next(name for name in names if name not in built_in | given)
        raise ValueError(f"The bot {quoted(absent)} is not built in. Pass it: kit.replay(row, bots=[my_bot]).")
    return lineups
