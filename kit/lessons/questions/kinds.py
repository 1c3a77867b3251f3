"""Making a question from its kind and a few details, as lesson files and teachers give them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from kit.games.game import as_turn
from kit.graphs.cheapest import cheapest_crossing, destination
from kit.graphs.options import WING, Spend, spendable
from kit.lessons.questions.numbers import Draws, Price, Toll
from kit.lessons.questions.places import Allowed, Landing, Placing, Taking
from kit.lessons.questions.plays import Crossing, Paying, Reaching
from kit.lessons.questions.question import Question, move_in
from kit.lessons.questions.scores import Score
from kit.rules.actions import Advance, Turn
from kit.rules.move_checks import stops_of
from kit.rules.path import ATLANTIS, MAINLAND, Place
from kit.rules.pieces import BRIDGE, UNKNOWN_CARD
from kit.rules.position import Position
from kit.words.arguments import one_named, one_of, whole_number
from kit.words.grammar import listed
from kit.words.messages import mark, say


@dataclass(frozen=True)
class _Details:
    position: Position
    turn: Turn = ()
    figure: str = "A"
    to: Place | None = None
    gap: int = 0
    player: str | None = None
    spend: Spend = ()
    piece: str = BRIDGE

    @property
    def colour(self) -> str:
        return self.position.player(self.player).colour

    @property
    def bare_move(self) -> Advance:
        _, move = move_in(self.turn)
        if self.turn != (Advance(move.figure, move.cards),):
            raise ValueError(say("For this kind of question the turn is just a figure and its cards, as in 'A ring'."))
        return move


def _price(given: _Details) -> Price:
    """Of the move in `turn`; or with `to`, of a figure's way there once that turn has been played."""
    position = given.position
    if given.to is not None or not given.turn:
        to = MAINLAND if given.to is None else given.to
        return Price(position, given.figure, to, player=given.colour, spend=given.spend, turn=given.turn)
    move = given.bare_move
    return Price(position, move.figure, stops_of(position, move)[-1], player=position.turn, spend=given.spend)


def _taking(given: _Details) -> Taking:
    move_in(given.turn)
    return Taking(given.position, given.turn)


def _crossing(given: _Details) -> Crossing:
    to = MAINLAND if given.to is None else given.to
    return Crossing(cheapest_crossing(given.position, given.figure, to=to, player=given.player, spend=given.spend))


def _wings_only(given: _Details) -> Spend:
    if set(spendable(given.position, given.spend)) - {WING}:
        raise ValueError(say("This kind of question can spend only wings."))
    return given.spend


class _Kind(NamedTuple):
    make: Callable[[_Details], Question[Any]]
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()


KINDS: Final = {
    "landing": _Kind(lambda given: Landing(given.position, given.bare_move), ("turn",)),
    "taking": _Kind(_taking, ("turn",)),
    "draws": _Kind(lambda given: Draws(given.position, given.turn), ("turn",)),
    "allowed": _Kind(lambda given: Allowed(given.position, given.turn), ("turn",)),
    "toll": _Kind(
        lambda given: Toll(given.position, whole_number(given.gap, "gap", 1, len(given.position.path)), given.turn),
        ("gap",),
        ("turn",),
    ),
    "price": _Kind(_price, (), ("turn", "figure", "to", "player", "spend")),
    "score": _Kind(lambda given: Score(given.position, given.colour, given.turn), (), ("turn", "player")),
    "reaching": _Kind(
        lambda given: Reaching(given.position, destination(given.position, ATLANTIS, given.to or 0)), ("to",)
    ),
    "crossing": _Kind(_crossing, (), ("figure", "to", "player", "spend")),
    "placing": _Kind(
        lambda given: Placing(
            given.position, one_of(given.piece, "a piece", given.position.rules.piece_names), _wings_only(given)
        ),
        (),
        ("piece", "spend"),
    ),
    "paying": _Kind(lambda given: Paying(given.position, given.bare_move, _wings_only(given)), ("turn",), ("spend",)),
}
KIND_NAMES: Final = {
    "landing": mark("landing", "a kind of question"),
    "taking": mark("taking", "a kind of question"),
    "draws": mark("draws", "a kind of question"),
    "allowed": mark("allowed", "a kind of question"),
    "toll": mark("toll", "a kind of question"),
    "price": mark("price", "a kind of question"),
    "score": mark("score", "a kind of question"),
    "reaching": mark("reaching", "a kind of question"),
    "crossing": mark("crossing", "a kind of question"),
    "placing": mark("placing", "a kind of question"),
    "paying": mark("paying", "a kind of question"),
}
_EXAMPLES: Final = {"turn": "'A ring'", "gap": "9", "to": "7"}


def make_question(position: Position, kind: str, **details: Any) -> Question[Any]:
    """Details that are None count as left out."""
    kind = one_named(kind, "a kind of question", KIND_NAMES)
    make, needs, takes = KINDS[kind]
    details = {name: value for name, value in details.items() if value is not None}
    for name in needs:
        if name not in details:
            raise ValueError(
                say(
                    "A question of the kind '{kind}' needs a {detail}, such as {example}.",
                    kind=kind,
                    detail=name,
                    example=_EXAMPLES[name],
                )
            )
    if unused := [name for name in details if name not in needs + takes]:
        raise ValueError(
            say(
                "A question of the kind '{kind}' takes {details}, but not {unused}.",
                kind=kind,
                details=listed(needs + takes),
                unused=listed(unused),
            )
        )
    if kind == "price" and "turn" in details and "to" not in details and {"figure", "player"} & set(details):
        raise ValueError(
            say("The turn says who moves. Leave out figure and player, or add 'to' for a journey after it.")
        )
    if position.is_over:
        raise ValueError(say("This game is over, so there is nothing to ask. Step back a turn first."))
    if "turn" in details:
        if UNKNOWN_CARD in position.player().cards:
            raise ValueError(
                say("{player}'s cards are unknown. Name them in the position.", player=position.player().label)
            )
        turn = details["turn"]
        details["turn"] = turn if isinstance(turn, tuple) else as_turn(str(turn))
    return make(_Details(position, **details))
