"""The five tasks of practice: where each finds its boards in a position, and how it puts its question."""

from collections.abc import Callable, Iterator
from typing import Any, Final, NamedTuple

from kit.graphs.cheapest import cheapest_crossing
from kit.graphs.options import WINGS, spendable
from kit.lessons.practice import tempting_strategies as naive
from kit.lessons.practice.games import stretch
from kit.lessons.questions.numbers import Price
from kit.lessons.questions.places import Placing
from kit.lessons.questions.plays import Crossing, Paying
from kit.lessons.questions.question import Question
from kit.lessons.questions.scores import Score
from kit.rules.actions import Advance
from kit.rules.move_checks import stops_of
from kit.rules.moves import routes
from kit.rules.names import n_points, piece_name
from kit.rules.path import MAINLAND, Place, place_name
from kit.rules.pieces import BRIDGE, FIGURES, SHIP
from kit.rules.position import IN_HAND, Player, Position
from kit.telling.phrases import items_name, pieces_name
from kit.words.grammar import sentences
from kit.words.messages import mark, say

# Longer stretches are too small to read on a worksheet, and larger purses too long to add up.
_LONGEST = 30
_MOST_HELD = 12
_MOST_DEBT = 9


class Site(NamedTuple):
    """A journey in a real position: by a move, by one figure, or else by all the player's figures."""

    position: Position
    colour: str
    start: Place
    end: Place
    figure: str = ""
    cards: tuple[str, ...] = ()

    @property
    def gaps(self) -> int:
        return len(self.position.path.gaps_between(self.start, self.end))

    @property
    def fits(self) -> bool:
        return self.position.path.number(self.end) - self.position.path.number(self.start) < _LONGEST

    def board(self) -> Position:
        return stretch(self.position, self.colour, self.start, self.end)


class Posed(NamedTuple):
    """`best` is what all right answers have in common, to tell whether two boards have different answers."""

    question: Question[Any]
    best: set[int]
    text: str
    ask: str
    naive: naive.Strategy
    # Whether there is really something to work out.
    turns_on_task: bool


def _is_small(seat: Player) -> bool:
    return len(seat.tiles) + len(seat.cards) <= _MOST_HELD


def _moves(position: Position) -> Iterator[Site]:
    """Wherever any player's cards lead. Some of these moves can be afforded only by flying, and some not at all."""
    occupied = position.occupied
    for seat in filter(_is_small, position.seats):
        for figure, start in zip(FIGURES, seat.figures, strict=True):
            for cards, stops in routes(position, start, seat.cards, occupied) if start != MAINLAND else ():
                yield Site(position, seat.colour, start, stops[-1], figure, cards)


def _journeys(position: Position) -> Iterator[Site]:
    seat = position.player()
    for figure, start in zip(FIGURES, seat.figures, strict=True):
        for gap in position.path.gaps_between(start, MAINLAND):
            yield Site(position, seat.colour, start, gap.last + 1, figure)


def _homeward(position: Position, colour: str) -> Site:
    """From the last tile before the first gap that any of the player's figures must cross."""
    gaps = position.path.gaps_between(min(position.player(colour).figures, key=position.path.number), MAINLAND)
    return Site(position, colour, gaps[0].first - 1 if gaps else MAINLAND, MAINLAND)


def _evacuations(position: Position) -> Iterator[Site]:
    return (_homeward(position, seat.colour) for seat in position.seats if seat.pieces_in_hand)


def _endings(position: Position) -> Iterator[Site]:
    """Once somebody has a figure home, so that the end is in sight."""
    if any(seat.figures_home for seat in position.seats):
        yield from (_homeward(position, seat.colour) for seat in filter(_is_small, position.seats))


def _keeping(board: Position, *pieces: str) -> Position:
    """The board without the unplaced pieces that the question does not allow."""
    seat = board.player()
    kept = tuple((piece, berth) for piece, berth in seat.pieces if berth != IN_HAND or piece in pieces)
    return board.with_player(seat.replace(pieces=kept))


def _plays(board: Position, site: Site) -> str:
    end = place_name(stops_of(board, Advance(site.figure, site.cards))[-1])
    slots = {"player": board.player().label, "cards": items_name(site.cards), "figure": site.figure, "end": end}
    if board.player().wings:
        return say("{player} plays the {cards} to move {figure} to {end}, and may fly.", **slots)
    return say("{player} plays the {cards} to move {figure} to {end}.", **slots)


def _price(board: Position, site: Site) -> Posed:
    to = stops_of(board, Advance(site.figure, site.cards))[-1]
    question = Price(_keeping(board), site.figure, to, player=site.colour, spend=WINGS)
    turns = site.gaps <= question.solution <= board.player().points - len(site.cards)
    ask = say("What is the least that {player} owes?", player=board.player().label)
    return Posed(question, {question.solution}, _plays(board, site), ask, naive.ADD_EVERY_TOLL, turns)


def _crossing(board: Position, site: Site) -> Posed:
    plan = cheapest_crossing(board, site.figure, to=len(board.path), spend="all")
    player = board.player().label
    if plan.allowed:
        text = say(
            "Never mind the cards. {player} may use the {pieces}.", player=player, pieces=pieces_name(plan.allowed)
        )
    else:
        text = say("Never mind the cards. {player} has no piece to spend.", player=player)
    ask = say("Take {figure} to {end} as cheaply as you can.", figure=site.figure, end=place_name(plan.to))
    strategy = naive.HIGHEST_TOLLS if board.rules.ships else naive.HIGHEST_TILES
    prices = {min(way.cost for way in leg.standing) for leg in plan.gaps} - {0}
    turns = bool(plan.spent) and plan.cost > 0 and len(prices) > 1
    return Posed(Crossing(plan), {plan.cost}, text, ask, strategy, turns)


def _placing(board: Position, site: Site) -> Posed:
    seat = board.player()
    piece = SHIP if SHIP in seat.pieces_in_hand else BRIDGE
    question = Placing(_keeping(board, piece), piece, WINGS)
    wings = spendable(board, WINGS)
    text = sentences(
        say("All of {player}'s figures must reach the mainland, on the path as it lies.", player=seat.label),
        say("The {wings} will be flown where that saves most.", wings=pieces_name(wings)) if wings else "",
    )
    ask = say("In which gap does {player}'s {piece} save most?", player=seat.label, piece=piece_name(piece))
    turns = len(set(question.savings.values()) - {0}) > 1
    return Posed(question, {gap.first for gap in question.best}, text, ask, naive.HIGHEST_TOLL, turns)


def _paying(board: Position, site: Site) -> Posed:
    question = Paying(_keeping(board), Advance(site.figure, site.cards), WINGS)
    kept = question.best.unoffered
    # A tile left over could have been handed over by mistake.
    turns = question.least > 1 and bool(kept.tiles)
    ask = say("Pay, handing over as few points as you can.")
    strategy = naive.FLY_AT_ONCE if question.wings else naive.LARGEST_FIRST
    return Posed(question, {question.least}, _plays(board, site), ask, strategy, turns)


def _settling(board: Position, site: Site) -> Posed:
    seat, question = board.player(), Score(_keeping(board), site.colour)
    slots = {"player": seat.label, "points": n_points(seat.points)}
    text = say("Suppose that the game ends here. {player} must settle, and holds {points}.", **slots)
    ask = say("What is {player}'s final score?", player=seat.label)
    # Fares received would depend on holdings that the puzzle does not show.
    true_to_the_game = question.solution == Score(site.position, site.colour).solution
    turns = question.owed > 0 and question.solution >= -_MOST_DEBT and true_to_the_game
    return Posed(question, {question.solution}, text, ask, naive.SUBTRACT, turns)


class Task(NamedTuple):
    """`gaps` gives how many gaps the journey has when easy, medium and hard."""

    title: str
    sites: Callable[[Position], Iterator[Site]]
    pose: Callable[[Position, Site], Posed]
    gaps: tuple[range, range, range]


TASKS: Final = {
    "price": Task(mark("Price this move"), _moves, _price, (range(1, 3), range(3, 5), range(3, 9))),
    "crossing": Task(mark("Find the cheapest crossing"), _journeys, _crossing, (range(2, 4), range(4, 6), range(4, 7))),
    "placing": Task(mark("Place the piece"), _evacuations, _placing, (range(2, 4), range(4, 6), range(3, 9))),
    "paying": Task(mark("Pay with least waste"), _moves, _paying, (range(1, 3), range(3, 5), range(2, 6))),
    "settling": Task(mark("Settle the game"), _endings, _settling, (range(1, 3), range(3, 5), range(2, 9))),
}
