"""A whole game in the notation: its position, then its turns, notes and variations."""

import re
from collections.abc import Iterator
from typing import Final

from kit.games.game import Game
from kit.games.node import Node, Waiting
from kit.games.tree import LEVELS
from kit.notation.entries import Entries
from kit.notation.keys import NOTE, TURNS, split_key
from kit.notation.lines import Line, free_text, on_line
from kit.notation.pasting import content_lines
from kit.notation.position_reader import read_position
from kit.notation.position_writer import write_position
from kit.notation.spelling import plain
from kit.notation.turn_lines import CLOSE, HERE, OPEN, Entry, turn_entries
from kit.notation.turn_text import read_entry
from kit.notation.vocabulary import NONE, read_number
from kit.notation.waiting_lines import STALLED, WAITING, Seen, read_waiting, with_capital_figure, write_waiting
from kit.rules.dealing import deal_unknowns
from kit.rules.errors import NotationError
from kit.words.arguments import one_of
from kit.words.messages import say

_NO_BOT: Final = ("person", NONE)
# A comment, so that it needs no version of the format. A chat may put a sender before it, or make it a heading.
_HIDDEN: Final = "# The hands are hidden."
_SAYS_HIDDEN: Final = re.compile(r"(?im)^(?!(?:note|title|\w+ name):).*the\shands\sare\shidden")


def parse(text: str) -> Game:
    """Read a position or a whole game from its notation.

    Parameters
    ----------
    text : str
        `key: value` lines, of which only `players` and `path` are needed, and then perhaps `turns:` and a turn a line.
        It may be pasted from a chat, an e-mail or a list as it is.

    Returns
    -------
    Game
        At the end of its main line, or where it says `here`.

    Raises
    ------
    NotationError
        If the text cannot be read or the position cannot be. It has the `.line` and the `.reason`.
    IllegalMove
        If one of its turns is against the rules.

    Examples
    --------
    >>> game = parse('''
    ...     players: blue, red
    ...     path: flag3 ~ olive4
    ...     blue cards: flag
    ...     turns:
    ...     A flag
    ... ''')
    >>> game.position.player("blue").figures
    (1, 'atlantis', 'atlantis')
    """
    lines = content_lines(text)
    split = next((index for index, line in enumerate(lines) if line.key == TURNS), len(lines))
    entries = Entries(lines[:split])
    position = read_position(entries)
    lines, remarks = _without_remarks(_under_heading(lines[split:]), position.is_followed)
    turns = turn_entries(lines, position)
    with entries.at("seed"):
        game = Game(position, seed=entries.read("seed", lambda text: read_number(text, "The seed"), 0))
    for colour in position.players:
        level = entries.read(f"{colour} bot", lambda text: one_of(text, "a level", (*LEVELS, *_NO_BOT)), NONE)
        if level in LEVELS:
            game.tree.bots[colour] = level
    game.tree.hide_hands = bool(_SAYS_HIDDEN.search(text))
    _replay(game, turns, remarks)
    return game


def _under_heading(lines: list[Line]) -> list[Line]:
    """The lines after `turns:`, and first whatever stands beside it."""
    beside = lines[0].value.strip() if lines else ""
    if plain(beside).strip(",") in ("", NONE):
        return lines[1:]
    key, value = split_key(beside)
    return [lines[0]._replace(text=beside, key=key, value=value), *lines[1:]]


def _without_remarks(lines: list[Line], is_followed: bool) -> tuple[list[Line], dict[Line, Seen | str]]:
    """Each `waiting` or `stalled` line as a plain turn, and for those turns what was seen, or STALLED."""
    turns: list[Line] = []
    remarks: dict[Line, Seen | str] = {}
    for line in lines:
        if line.key in (WAITING, STALLED):
            if not is_followed:
                reason = say("'{key}' is for a game that follows a real table. Add 'table: real'.", key=line.key)
                raise NotationError(reason, line.number)
            plain_turn = line._replace(text=line.value.strip(), key="")
            remark, line = read_waiting(line) if line.key == WAITING else (STALLED, plain_turn)
            remarks[line] = remark
        turns.append(line)
    return turns, remarks


def _replay(game: Game, entries: list[Entry], remarks: dict[Line, Seen | str]) -> None:
    """Moves the game's cursor directly, as `go_to` would walk the whole line at every bracket."""
    opened: list[tuple[Node | Waiting, int]] = []
    notes: dict[Node | Waiting, list[str]] = {}
    parents: dict[Node | Waiting, Node | Waiting] = {}
    last: Node | Waiting = game.tree.root
    here = None
    for entry in entries:
        with on_line(entry.first.number):
            if entry.kind == NOTE:
                notes.setdefault(last, []).append(free_text(entry.text))
            elif entry.kind == HERE:
                here = last if isinstance(last, Node) else here
            elif entry.kind == OPEN:
                if last not in parents:
                    raise NotationError(say("A variation replaces the turn above it, and there is none."))
                opened.append((last, entry.first.number))
                last = parents[last]
            elif entry.kind == CLOSE:
                if not opened:
                    raise NotationError(say("This ')' closes no variation."))
                last = opened.pop()[0]
            else:
                turn = _read_after(game, last, entry, remarks.get(entry.first))
                parents[turn], last = last, turn
    if opened:
        raise NotationError(say("This variation is never closed. End it with a line that holds ')'."), opened[-1][1])
    for turn, lines in notes.items():
        turn.note = "\n".join(lines).strip()
    for node in game.tree.root.walk():
        node.followed = None
    game.go_to(here or game.tree.root.main_end())


def _read_after(game: Game, last: Node | Waiting, entry: Entry, remark: Seen | str | None) -> Node | Waiting:
    if isinstance(remark, Seen):
        read_entry(entry, game.start, is_due=False)  # It need not be legal, but it must be a turn.
        last.waiting.append(Waiting(remark, with_capital_figure(entry.text)))
        return last.waiting[-1]
    if isinstance(last, Waiting):
        raise NotationError(say("The turn above is waiting, so this one cannot be played. Mend or remove that one."))
    game.tree.current = last
    if remark == STALLED:
        game.end_stalled(read_entry(entry, last.position))
    else:
        game.play(read_entry(entry, last.position))
    return game.tree.current


def write_game(game: Game) -> str:
    root, start, preface = game.tree.root, game.start, ""
    if root.children and start.has_unknowns and not start.is_followed:
        start = deal_unknowns(start, game.seed)
        preface = "# The unknown cards and covered tiles were dealt at random, so that play could go on.\n"
    lines = list(_turn_lines(root, None if game.tree.current is root.main_end() else game.tree.current))
    # A user's own bot is code, which no file holds. Hiding every hand keeps its cards secret all the same.
    bots = {colour: level for colour, level in game.tree.bots.items() if isinstance(level, str)}
    if game.tree.hide_hands or bots != game.tree.bots:
        preface = f"{_HIDDEN}\n{preface}"
    least = 3 if any(line.startswith((f"{WAITING}:", f"{STALLED}:")) for line in lines) else 1
    table = write_position(start, game.seed, bots, least=least)
    return preface + table + ("\n".join(["turns:", *lines, ""]) if lines else "")


def _turn_lines(root: Node, here: Node | None) -> Iterator[str]:
    """Every turn, with the notes and variations."""

    def own_lines(turn: Node | Waiting) -> list[str]:
        lines = [] if turn is root else [_turn_line(turn)]
        lines += [f"{NOTE}: {line}".rstrip() for line in turn.note.split("\n")] if turn.note else []
        return [*lines, HERE] if turn is here else lines

    yield from own_lines(root)
    # A turn on this stack stands for everything after it. Variations may nest too deeply for recursion.
    pending: list[Node | Waiting | str] = [root]
    while pending:
        entry = pending.pop()
        if isinstance(entry, str):
            yield entry
        elif entry.sequels:
            main, *others = entry.sequels
            following: list[Node | Waiting | str] = [*own_lines(main)]
            for other in others:
                following += [OPEN, *own_lines(other), other, CLOSE]
            pending += reversed([*following, main])


def _turn_line(turn: Node | Waiting) -> str:
    if isinstance(turn, Waiting):
        return write_waiting(turn.seen, turn.text)
    return f"{STALLED}: {turn.text}" if turn.ends_on_trust else turn.text
