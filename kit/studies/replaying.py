"""Opening any one game of a study again, from its row."""

import json
import re
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

import pandas as pd

from kit.bots.compiled.table import PIECE_TALLIES, STANDING, TALLIES, Record
from kit.bots.players import Bot, bot
from kit.bots.settings_text import written_rules
from kit.bots.turn_taking import BotError
from kit.games.game import Game, new_game
from kit.games.game_text import parse
from kit.rules.chance import MAX_SEED
from kit.rules.dealing import deal_unknowns
from kit.rules.settings import Rules
from kit.studies.cells import BLANKS, TRUTHS, column_name, looks_rounded, number_in, rounded_deal, tidied
from kit.studies.schedule import Entrants, named_bots
from kit.studies.tallies import entries, tally, turns_of
from kit.words.arguments import whole_number
from kit.words.grammar import listed, quoted
from kit.words.messages import say

_NEEDED: Final = ("deal", "seat", "score", "lineup", "rules")

# The users' own bots of recent studies, so that a row needs only their names.
_recent_bots: deque[dict[str, Bot]] = deque(maxlen=200)


def remember_bots(own: dict[str, Bot]) -> None:
    if own and own not in _recent_bots:
        _recent_bots.appendleft(own)


def replay(row: Any, *, bots: Entrants = ()) -> Game:
    """The game behind a row of results, played again and checked against the row. `kit.explore` opens it.

    Parameters
    ----------
    row : pandas.Series, mapping, named tuple or pandas.DataFrame
        A row of what `kit.simulate` returned, or the rows of one game. It may have been read back from CSV.
    bots : list or dict, optional
        Any of the row's bots that are not built in. Those of this process's own studies are remembered.

    Returns
    -------
    Game
        At its end. For the row of a turn (or the last of several) it stands just after that turn, with the rest ahead.

    Raises
    ------
    ValueError
        If the row cannot be read, names an unknown bot, or does not match the game as it is played now.

    Examples
    --------
    >>> import kit
    >>> results = kit.simulate(["greedy", "random"], games=10)
    >>> kit.replay(results.loc[7]).position.scores()["white"] == int(results.score[7])
    True
    """
    fields = _fields(row)
    names, seed = _names(fields["lineup"]), whole_number(_number(fields, "deal"), "The deal", 0, MAX_SEED)
    seat = whole_number(_number(fields, "seat"), "The seat", 1, len(names))
    is_turn = "action" in fields and "home_cost" in fields
    number = _number(fields, "turn") if is_turn and "turn" in fields else 0
    game = _at_start(fields, len(names), seed)
    for lineup in _lineups(names, dict(zip(*named_bots(bots), strict=True))):
        with suppress(BotError):
            turns, outcomes = zip(*turns_of(game.position, lineup, seed, names), strict=True)
            found = _by_column(tally(outcomes)[seat - 1], game.position.rules)
            if is_turn:
                # Its other tallies are the turn's own.
                found = {name: found[name] for name in ("score", "turns")}
            if is_turn and looks_rounded(seed):
                # Another game may end with the same score and length.
                diary = entries(game.position, outcomes)
                entry = diary[min(number - 1, len(turns)) if number else len(turns) + seat - 1]
                found |= {name: entry[name] for name in STANDING}
            # Some columns may have been dropped.
            if all(_number(fields, name) == value for name, value in found.items() if name in fields):
                for turn in turns:
                    game.play(turn)
                if number:
                    game.go_to(number)
                return game
    if looks_rounded(seed):
        raise rounded_deal(seed)
    raise ValueError(
        say(
            "Played again, this game does not match its row. Either the row or a bot has changed, or a bot remembers "
            "earlier games or takes its chance from somewhere other than rng."
        )
    )


def _by_column(counted: Record, rules: Rules) -> dict[str, int]:
    kinds = list(enumerate(rules.piece_names))
    of_pieces = {f"{piece}_{name}": counted[f"piece_{name}"][kind] for kind, piece in kinds for name in PIECE_TALLIES}
    return {name: counted[name] for name in TALLIES} | of_pieces


def _at_start(fields: dict[str, Any], players: int, seed: int) -> Game:
    if not isinstance(text := fields.get("start"), str) or "path" not in text:
        return new_game(players, rules=written_rules(str(fields["rules"])), seed=seed)
    start = parse(text).position
    whole_number(players, "The number of bots in the lineup", len(start.seats), len(start.seats))
    return Game(deal_unknowns(start, seed), seed=seed)


def _fields(row: Any) -> dict[str, Any]:
    if isinstance(row, pd.DataFrame):
        games = row.rename(columns=column_name).filter(["deal", "lineup", "rules", "start"])
        if len(games.drop_duplicates()) != 1:
            raise ValueError("Give one row of the results, such as results.loc[0], or the rows of one game.")
        row = row.iloc[-1]
    cells = row._asdict() if hasattr(row, "_asdict") else dict(row) if isinstance(row, pd.Series | Mapping) else {}
    # A column that the user added, such as "Score", does not hide the kit's own.
    fields = {column_name(name): cell for name, cell in cells.items()} | cells
    if absent := [name for name in _NEEDED if name not in fields]:
        if any(re.search("deal.*[;\t|].*seat", str(name)) for name in fields):
            raise ValueError("This file's columns were not told apart. Open it with kit.load_study(file).")
        raise ValueError(f"Give a whole row of the results, such as results.loc[0]: this lacks {listed(absent)}.")
    if all(pd.isna(fields[name]) or fields[name] == "" for name in ("deal", "lineup")):
        raise ValueError("This row holds no game. Choose another, or drop such rows: results.dropna(subset='deal').")
    return fields


def _number(fields: dict[str, Any], name: str) -> int:
    """A cell's whole number, however it was read. A piece never spent is missing in a row, and 0 in a tally."""
    text = "" if fields[name] is None else tidied(fields[name])
    if name not in _NEEDED and (text in BLANKS or text in TRUTHS):
        return TRUTHS.get(text, 0)
    for decimal in ".,":
        if (number := number_in(text, decimal)) is not None and number.is_integer():
            return int(text if text.isdecimal() else number)
    raise ValueError(
        say(
            "This row's {column} is {cell}, which is not a whole number. Use the file as it was written.",
            column=name,
            cell=quoted(fields[name]),
        )
    )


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
