"""Two kinds of line in a followed game that say more than the turn: `waiting: ...` and `stalled: pass`."""

import re
from typing import Final, NamedTuple

from kit.notation.lines import Line
from kit.notation.spelling import plain
from kit.rules.errors import NotationError
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import COLOURS
from kit.words.messages import say

WAITING: Final = "waiting"
STALLED: Final = "stalled"
_SEEN: Final = re.compile(rf"({'|'.join(COLOURS)})(?:,? to (\d{{1,4}}|{MAINLAND}))?(?:,? takes (\d{{1,4}}))?")


class Seen(NamedTuple):
    """What anyone at the table saw of a turn: who played, where the figure landed, and the space that lost a tile."""

    player: str
    landing: Place | None = None
    taken: int | None = None


def write_waiting(seen: Seen, turn: str) -> str:
    landing = f" to {seen.landing}" if seen.landing else ""
    taken = f", takes {seen.taken}" if seen.taken else ""
    return f"{WAITING}: {seen.player}{landing}{taken}: {turn}"


def read_waiting(line: Line) -> tuple[Seen, Line]:
    """What was seen, and the line as an ordinary turn of that player."""
    label, _, turn = line.value.replace("\uff1a", ":").partition(":")
    found = _SEEN.fullmatch(plain(label))
    if not found or not turn.strip():
        reason = say("A waiting turn is written as in '{example}'.", example="waiting: blue to 14, takes 13: A ring")
        raise NotationError(reason, line.number)
    player, landing, taken = found.groups()
    seen = Seen(player, int(landing) if landing and landing != MAINLAND else landing, int(taken) if taken else None)
    return seen, line._replace(text=f"{player}: {turn.strip()}", key="")


def with_capital_figure(turn: str) -> str:
    """A turn that was read but not played, as the kit writes it. Reading has put it in small letters."""
    return re.sub(r"(?:^|, )[abc] ", lambda found: found[0].upper(), turn)
