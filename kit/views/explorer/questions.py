"""What the Analyse tab shows for each question: a sentence, a table, and the board for each row."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Final, NamedTuple

from kit.analysis.alternatives import find_alternatives
from kit.analysis.answer import signed
from kit.analysis.moves import MoveRow, find_moves
from kit.analysis.placements import Placement, find_placements
from kit.analysis.reach.stops import Stop, find_stops
from kit.graphs.plans import Plan
from kit.rules.path import MAINLAND, Place, place_name
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.telling.holdings import card_chip, figure_chip, tile_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.overlay import Overlay, Spot
from kit.telling.phrases import pieces_name
from kit.telling.plans import option_name, plan_heading
from kit.telling.routes import plan_overlay
from kit.words.grammar import capital

_ALTERNATIVES: Final = 10


class Asked(NamedTuple):
    question: str
    position: Position
    colour: str
    figure: str
    to: Place
    piece: str | None


class Column(NamedTuple):
    html: Markup
    meaning: str
    high_first: bool = False


class Cell(NamedTuple):
    html: Markup
    rank: float | str


class Row(NamedTuple):
    """`turn` is the notation that carries it out, if it is something to do now."""

    cells: Sequence[Cell]
    sentence: str
    turn: str = ""


class Sheet(NamedTuple):
    """`board` gives what to draw for the index of the chosen row, or for None."""

    sentence: str
    assumes: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    board: Callable[[int | None], tuple[Position, Overlay]]


@lru_cache(maxsize=8)
def answer(asked: Asked) -> Sheet:
    return {"pieces": _pieces, "moves": _moves, "reach": _reach, "routes": _routes}[asked.question](asked)


def _column(heading: str, meaning: str, high_first: bool = False) -> Column:
    return Column(html("{}", heading), meaning, high_first)


def _plain(value: object, rank: float | str) -> Cell:
    return Cell(html("{}", value), rank)


def _number(number: int) -> Cell:
    return _plain(number, number)


def _change(number: float | None, *, bold: bool = False) -> Cell:
    return Cell(html("<b>{}</b>" if bold else "{}", signed(number)), number or 0)


def _place(position: Position, place: Place) -> Cell:
    return _plain("home" if place == MAINLAND else place, position.path.number(place))


def _player_columns(position: Position, colours: Sequence[str], heading: str, meaning: str) -> list[Column]:
    """A narrow column for each player, under one heading."""
    return [
        Column(
            html('<span class="ak-over">{}</span>', heading) * (colour == colours[0]) + figure_chip(colour),
            f"{meaning} {position.player(colour).label}",
        )
        for colour in colours
    ]


def _place_spots(places: Sequence[Place]) -> dict[Place, Spot]:
    """Clicking a place chooses the first row that ends there."""
    spots: dict[Place, Spot] = {}
    for index, place in enumerate(places):
        spots.setdefault(place, Spot(f"choose {index}", capital(place_name(place))))
    return spots


def _figure_spots(position: Position) -> dict[tuple[str, str], Spot]:
    return {
        (seat.colour, letter): Spot(f"which_figure {letter} {seat.colour}", f"{seat.label}'s {letter}", main=False)
        for seat in position.seats
        for letter in FIGURES
    }


def _pieces(asked: Asked) -> Sheet:
    position, colour = asked.position, asked.colour
    held = find_placements(position, colour)
    table = find_placements(position, colour, asked.piece) if asked.piece in held.pieces else held
    found = table.rows
    columns = [
        _column("Piece", "The piece"),
        _column("Gap", "The gap"),
        _column("Saves", "What it saves your figures on their way home", True),
        *_player_columns(position, position.opponents(colour), "Hands to", "What it hands"),
        _column("Fares", "The change in the fares that your ship earns", True),
        _column("Net", "Your gain, less the average opponent's", True),
    ]

    def row(each: Placement) -> Row:
        cells = [_plain(each.piece, each.piece), _plain(each.gap, each.gap.first), _number(each.saves)]
        cells += [*map(_change, each.hands.values()), _change(each.fares), _change(each.net, bold=True)]
        turn = f"{each.piece} {each.gap.first}" if each.piece in position.player(colour).pieces_in_hand else ""
        return Row(cells, table.row_sentence(each), turn)

    def board(chosen: int | None) -> tuple[Position, Overlay]:
        best = {each.gap: index for index, each in reversed(list(enumerate(found)))}
        spots = {gap: Spot(f"choose {index}", f"The gap at {gap}") for gap, index in best.items()}
        heat = table.overlay(None if chosen is None else found[chosen])
        return position, replace(heat, gap_spots=spots)

    return Sheet(table.sentence, table.assumes, columns, [row(each) for each in found], board)


def _moves(asked: Asked) -> Sheet:
    table = find_moves(asked.position, asked.colour)
    position, found = table.position, table.rows
    columns = [
        _column("Move", "The figure and its cards"),
        _column("To", "Where it ends", True),
        _column("Pays", "The points handed over, and in brackets the waste for want of change"),
        _column("Tile", "The tile taken", True),
        _column("Net", "The tile taken, less the cards played and the points paid", True),
        _column("Gap", "The gap that taking the tile changes, and its toll", True),
        *_player_columns(position, position.players, "Home", "The change in the cost of getting home for"),
    ]

    def row(each: MoveRow) -> Row:
        move, effect = each.move, each.effect
        # A long chain of cards would push the other columns out of sight.
        cards = joined(map(card_chip, move.cards[:3])) + (f"+{len(move.cards) - 3}" if move.cards[3:] else "")
        cells = [
            Cell(html('<span title="{}">{} {}</span>', move, move.figure, cards), str(move)),
            _place(position, move.destination),
            _plain(f"{each.paid} ({each.waste})" if each.waste else each.paid, each.paid),
            _plain(tile_chip(effect.took.tile) if effect.took else "", each.value),
            _change(each.net, bold=True),
            Cell(html("<small>{}<br>{}</small>", *effect.told), (effect.toll_after or 0) - effect.toll_before),
            *map(_change, effect.home.values()),
        ]
        return Row(cells, each.sentence, str(move))

    def board(chosen: int | None) -> tuple[Position, Overlay]:
        if chosen is not None:
            return table.preview(found[chosen])
        spots = _place_spots([each.move.destination for each in found])
        return position, replace(table.overlay(), place_spots=spots)

    return Sheet(table.sentence, table.assumes, columns, [row(each) for each in found], board)


def _reach(asked: Asked) -> Sheet:
    position, table = asked.position, find_stops(asked.position, asked.figure, asked.colour)
    columns = [
        _column("Stop", "Where the figure stops", True),
        _column("Net", "Tiles taken, less cards played and points paid", True),
        _column("Pays", "The points handed over on the way"),
        _column("Best route", "Each turn's cards and stop"),
    ]

    def row(stop: Stop) -> Row:
        hops = [stage.hop for stage in stop.stages]
        turns = [(joined(map(card_chip, hop.cards)), _place(position, hop.stop).html) for hop in hops]
        route = joined((html("<span>{}{}</span>", *turn) for turn in turns), " ")
        cells = [_place(position, stop.place), _change(stop.net, bold=True), _number(stop.paid), Cell(route, len(hops))]
        first = stop.stages[0].turn
        return Row(cells, f"To {stop.phrase}. The first turn is: {first}.", first)

    def board(chosen: int | None) -> tuple[Position, Overlay]:
        overlay = table.overlay(None if chosen is None else table.rows[chosen])
        spots = _place_spots([stop.place for stop in table.rows])
        return position, replace(overlay, place_spots=spots, figure_spots=_figure_spots(position))

    return Sheet(table.sentence, table.assumes, columns, [row(stop) for stop in table.rows], board)


def _routes(asked: Asked) -> Sheet:
    """The cheapest few as things stand, and the cheapest with each set of pieces. No hand shows in these."""
    position = asked.position
    standing = find_alternatives(position, asked.figure, asked.to, asked.colour, spend=(), k=_ALTERNATIVES)
    table = find_alternatives(position, asked.figure, asked.to, asked.colour, spend="all", k=1)
    plans = sorted([*table.per_spending[1:], *standing.plans], key=lambda plan: (plan.cost, len(plan.spent)))
    columns = [
        _column("Cost", "The points owed"),
        _column("Spends", "The pieces spent"),
        _column("Ways", "The way over each gap that is not free"),
    ]

    def row(plan: Plan) -> Row:
        priced = [leg for leg in plan.gaps if leg.standing[0].cost]
        spent, ways = pieces_name(plan.spent), ", ".join(f"{option_name(leg.chosen)} at {leg.gap}" for leg in priced)
        cells = [Cell(html("<b>{}</b>", plan.cost), plan.cost), _plain(spent, len(plan.spent)), _plain(ways, ways)]
        return Row(cells, f"{plan_heading(plan)} this way, spending {spent}.")

    def board(chosen: int | None) -> tuple[Position, Overlay]:
        overlay = plan_overlay(plans[chosen or 0])
        spots = {
            place: Spot(f"route_to {place}", capital(place_name(place)), main=False)
            for place in position.path.places_after(position.player(asked.colour).place_of(asked.figure))
        }
        return position, replace(overlay, place_spots=spots, figure_spots=_figure_spots(position))

    assumes = (
        f"One figure crosses the path as it lies, whatever its cards. Listed are the {_ALTERNATIVES} cheapest "
        "crossings that spend nothing, and the cheapest for each set of pieces."
    )
    return Sheet(table.sentence, assumes, columns, [row(plan) for plan in plans], board)
