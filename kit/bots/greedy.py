"""The compiled bots, `random`, `greedy` and `expert`, as `bot(view, rng)` functions."""

from numbers import Real
from random import Random
from typing import Final, cast

from kit.bots.chance import SeatRandom
from kit.bots.compiled import table as records
from kit.bots.compiled.table import BOT, MOST_SPACES, PLACING, SWITCHES, Record
from kit.bots.encoding import move_of, tables_of, turn_of
from kit.bots.engine import decide, legal_routes
from kit.rules.actions import Advance, Turn
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove
from kit.rules.view import View
from kit.words.arguments import one_of
from kit.words.grammar import quoted

# Found by self-play. docs/bots.md says what each means.
WEIGHTS: Final = {
    "tile": 1.0,
    "toll": 0.25,
    "way_home": 1.0,
    "holes": 1.0,
    "pace": 0.22,
    "front": 0.12,
    "arrival": 6.0,
    "card": 1.0,
    "wing": 2.5,
    "hand": 5.0,
    "patience": 5.0,
}
# For experiments: when and where it may spend its pieces and wings.
LIMITS: Final = {"from_turn": 1, "from_space": 1, "to_space": MOST_SPACES}
_LARGEST_WEIGHT = 1_000


class CompiledBot:
    """A bot that the compiled engine can also play by itself, from its `record`."""

    def __init__(self, name: str, record: bytes, switched_off: frozenset[str] = frozenset()) -> None:
        self.__name__ = name
        self._record = record
        self.switched_off = switched_off

    @property
    def record(self) -> Record:
        """It is kept as bytes, which can be pickled."""
        return BOT.from_buffer_copy(self._record)

    def __call__(self, view: View, rng: Random) -> Turn:
        check_turn(view)
        tables = tables_of(view.position)
        tables[0].turns = rng.turns if isinstance(rng, SeatRandom) else 0
        return turn_of(decide(tables, self.record, rng.getrandbits(64)), view.position)

    def ranked_moves(self, view: View) -> list[tuple[Advance, float]]:
        """The legal moves with what each is worth to this bot, best first."""
        routes = legal_routes(tables_of(view.position), self.record)
        return sorted([(move_of(route), route.worth) for route in routes], key=lambda pair: -pair[1])

    def __repr__(self) -> str:
        return f"<Bot {self.__name__}>"


def check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError(f"A bot takes a view, not a {type(view).__name__}. Give it position.view().")
    if view.position.is_over:
        raise IllegalMove("The game is over.", Rule.END)
    if view.position.turn != view.player:
        raise IllegalMove(f"It is not {view.me.label}'s turn. Give the bot position.view().", Rule.TURN)


def random_bot() -> CompiledBot:
    return CompiledBot("random", bytes(BOT(kind=records.RANDOM)))


def greedy_bot(settings: dict[str, object]) -> CompiledBot:
    return _with_settings("greedy", records.GREEDY, [*WEIGHTS, *LIMITS, *SWITCHES], settings)


def expert_bot(settings: dict[str, object]) -> CompiledBot:
    """Greedy's weights only draw up its shortlist of moves, so they cannot be set."""
    return _with_settings("expert", records.EXPERT, [*LIMITS, *SWITCHES], settings)


def _with_settings(bot: str, kind: int, known: list[str], settings: dict[str, object]) -> CompiledBot:
    """Its name lists the settings that differ from the usual ones, so the name alone makes the bot again."""
    usual: dict[str, object] = {**WEIGHTS, **LIMITS, **dict.fromkeys(SWITCHES, True), "kind": kind}
    chosen = dict(usual)
    for word, value in settings.items():
        name = one_of(word, f"a setting of {bot}", known)
        chosen[name] = _switch(name, value) if name in SWITCHES else _weight(name, value)
    changes = ", ".join(f"{name}={value}".removesuffix(".0") for name, value in chosen.items() if value != usual[name])
    off = frozenset(name for name in SWITCHES if not chosen[name])
    places = tuple(chosen.pop(name) for name in PLACING)
    return CompiledBot(f"{bot}({changes})" if changes else bot, bytes(BOT(**chosen, places=places)), off)


def _switch(name: str, value: object) -> bool:
    if value not in (True, False):
        raise ValueError(f"{name} is a switch: give True or False, not {quoted(value)}.")
    return bool(value)


def _weight(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not abs(cast(float, value)) <= _LARGEST_WEIGHT:
        limit = f"{_LARGEST_WEIGHT:,}"
        raise ValueError(f"{name} is no switch: give a number from -{limit} to {limit}, not {quoted(value)}.")
    return float(value)


GREEDY: Final = greedy_bot({})
EXPERT: Final = expert_bot({})
