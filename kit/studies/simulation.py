"""Having bots play many games."""

import warnings
from collections.abc import Mapping
from contextlib import closing
from typing import Any, Final

import joblib
import numpy as np
import pandas as pd
from tqdm.auto import tqdm

from kit.bots.compiled.table import ENTRY, TALLY, Array
from kit.bots.engine import is_warm
from kit.bots.playouts import warm_up
from kit.bots.turn_taking import BotError
from kit.games.game import new_game
from kit.games.game_text import parse
from kit.rules.chance import MAX_SEED, random_below
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.settings import Names, Rules
from kit.studies.columns import check_piece_names
from kit.studies.interrupts import Interrupts, interrupts_held
from kit.studies.replaying import remember_bots
from kit.studies.results import lineup_names, results_table
from kit.studies.schedule import Entrants, Schedule, is_built_in, named_bots
from kit.studies.spreadsheets import guarded
from kit.studies.turn_rows import turns_table
from kit.studies.workers import on_cluster, on_cores
from kit.words.arguments import one_of, whole_number
from kit.words.messages import say, say_as

MOST_GAMES: Final = {"game": 20_000_000, "turn": 100_000}
_MOST_WORKERS = 1_024
# A spreadsheet keeps 15 digits of a number, and a deal's seed should survive one.
_FIRST_DEALS = 10**14
_DEAL_STREAM = 24
_BAR = "{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"


class Interrupted(UserWarning):
    """A study was stopped, and its table holds only the games that were finished. They are also its `results`."""

    results: pd.DataFrame


class Failed(Interrupted):
    """A study was stopped by a failure, and not by its user."""


def simulate(
    bots: Entrants,
    games: int = 1_000,
    *,
    expansions: Names | None = None,
    house_rules: Names | None = None,
    rules: Rules | None = None,
    variants: Mapping[str, Rules] | None = None,
    start: Position | HasPosition | None = None,
    per: str = "game",
    seed: int = 0,
    workers: int | None = None,
    client: Any = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Have 2 to 4 bots play, and return a row for each player of each game, or for each turn.

    Parameters
    ----------
    bots : list or dict
        One for each seat: a built-in's name, or a function `bot(view, rng)`. A dict gives them names of your own.
        Seats rotate on each deal.
    games : int, default 1000
        For each variant.
    expansions, house_rules, rules : optional
        As for `kit.new_game`.
    variants : dict of str to Rules, optional
        Instead of those, several named rules, which all play the same deals.
    start : Position, Game or View, optional
        Play on from here, and not from new deals. What it knows stays as it is; its unknown cards and covered tiles,
        and the draws, differ from deal to deal. A game's hidden hands count as unknown: give `game.position` to use
        them, or `position.view(player)` to use only what that player knows.
    per : {"game", "turn"}, default "game"
        With "turn", a row for each turn, and one for each player's part in the settlement.
    seed : int, default 0
        The table depends on it, and not on `workers` or `client`.
    workers : int, optional
        How many cores to use. By default, all.
    client : dask.distributed.Client, optional
        A cluster, instead of `workers`.
    progress : bool, default True
        Whether to show a bar.

    Returns
    -------
    pandas.DataFrame
        docs/studies.md lists the columns, and `kit.replay` opens any row. After an interrupt or a failure part-way,
        it holds the games that were finished, and a warning says so.

    Raises
    ------
    BotError
        If a bot raises an error or plays illegally. Its `.results` holds the games that were finished.
    ValueError
        If an argument is out of range, or `start` is over or has another number of players.

    Examples
    --------
    >>> import kit
    >>> results = kit.simulate(["greedy", "random"], games=2, seed=1)
    >>> results[["game", "seat", "bot", "win"]]
       game  seat     bot  win
    0     0     1  greedy  1.0
    1     0     2  random  0.0
    2     1     1  random  0.0
    3     1     2  greedy  1.0
    >>> turns = kit.simulate(["greedy", "greedy"], games=100, per="turn")
    >>> tolls = turns.groupby("turn").path_tolls.mean()
    >>> bool(tolls[1] < tolls[20])
    True
    """
    names, functions = named_bots(bots)
    whole_number(len(names), say("The number of bots, one for each seat,"), 2, 4)
    per = one_of(per, "what a row can stand for", MOST_GAMES)
    single: dict[str, Any] = {"expansions": expansions, "house_rules": house_rules, "rules": rules}
    known = None if start is None else position_of(start)
    if known and variants is None and rules is None:
        single["rules"] = known.rules
    named_rules = _variants(len(names), variants, **single)
    check_piece_names(named_rules.values())
    starts = tuple(_start(known, len(names), each) for each in named_rules.values()) if known else ()
    games = whole_number(games, "games", 1, MOST_GAMES[per] // len(named_rules))
    first_deal = random_below(_FIRST_DEALS, whole_number(seed, say("The seed"), 0, MAX_SEED), _DEAL_STREAM, 0)
    if client is not None and (workers is not None or not hasattr(client, "nthreads")):
        raise ValueError("client takes a dask.distributed.Client, which brings its own workers: leave workers out.")
    workers = joblib.cpu_count() if workers in (None, -1) else whole_number(workers, "workers", 1, _MOST_WORKERS)
    schedule = Schedule(names, functions, named_rules, games, first_deal, starts, per_turn=per == "turn")
    named = zip(lineup_names(schedule), functions, strict=True)
    remember_bots({name: each for name, each in named if not is_built_in(each)})
    with interrupts_held() as interrupts:
        return _run(schedule, workers, client, progress, interrupts)


def _start(position: Position, players: int, rules: Rules) -> Position:
    """As it will be read back from its rows."""
    if position.is_over:
        raise ValueError(say("This game is over, so nothing is left to play. Start from an earlier position of it."))
    if len(position.seats) != players:
        counts = {"players": len(position.seats), "bots": players}
        raise ValueError(say("This position has {players} players, so give as many bots, not {bots}.", **counts))
    return parse(str(position if rules == position.rules else position.with_rules(rules))).position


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


def _run(schedule: Schedule, workers: int, client: Any, progress: bool, interrupts: Interrupts) -> pd.DataFrame:
    is_played = np.zeros((len(schedule.variants), schedule.games), bool)
    tallies = np.zeros((*is_played.shape, len(schedule.bots)), TALLY)
    diaries: dict[tuple[int, int], Array] = {}

    def table() -> pd.DataFrame:
        results = results_table(schedule, tallies, is_played)
        if schedule.per_turn:
            kept = (diaries.pop(batch) for batch in sorted(diaries) if is_played[batch])
            results = turns_table(results, np.concatenate([np.zeros(0, ENTRY), *kept]), schedule)
        return guarded(results)

    def counts() -> dict[str, int]:
        return {"kept": int(is_played.sum()), "games": is_played.size}

    batches = on_cores(schedule, workers) if client is None else on_cluster(schedule, client)
    # A bar leaves a blank line in a notebook, so a study that may be over in a moment waits before showing one.
    delay = 1 if schedule.is_compiled and is_warm() else 0
    hidden = None if progress else True  # None hides it when the output is no terminal or notebook.
    words = {"desc": say_as("a study's progress", "Preparing"), "bar_format": _BAR}
    bar = tqdm(total=is_played.size, leave=False, delay=delay, disable=hidden, **words)
    failure = None
    try:
        with closing(batches), bar:
            try:
                interrupts.allow()
                if client is None and any(map(is_built_in, schedule.bots)):
                    warm_up()  # Compile once, here, and not in every worker.
                bar.set_description_str(say_as("a study's progress", "Playing"), refresh=not delay)
                for variant, games, played in batches:
                    tallies[variant, games.start : games.stop] = played.tallies
                    if schedule.per_turn:
                        diaries[variant, games.start] = played.entries
                    is_played[variant, games.start : games.stop] = True
                    bar.update(len(games))
            finally:
                interrupts.are_allowed = False
    except KeyboardInterrupt:
        interrupts.were_sent = True
    except BotError as error:
        error.results = table()
        raise
    except (Exception, SystemExit) as error:
        if not is_played.any():
            raise
        kept = say("Stopped by a failure: keeping the {kept:,} finished games of {games:,}.", **counts())
        failure = Failed(f"{kept} {type(error).__name__}: {error}")
    results = table()
    if failure or interrupts.were_sent:
        stop = failure or Interrupted(say("Interrupted: keeping the {kept:,} finished games of {games:,}.", **counts()))
        stop.results = results
        warnings.warn(stop, stacklevel=3)
    return results
