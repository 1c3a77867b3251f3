"""The sheet for each question of the Analyse tab."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from kit.analysis.alternatives import find_alternatives
from kit.analysis.answer import estimate_label, exact_label
from kit.analysis.forecast import EXACTLY, Forecast, home_cost_spending, home_sentence
from kit.analysis.moves import MoveRow, find_moves
from kit.analysis.placements import Placements, find_placements
from kit.analysis.reach.stops import Stop, find_stops
from kit.graphs.plans import Plan
from kit.notation.shown import shown_turn
from kit.rules.path import Place, place_name
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.telling.holdings import card_chip, figure_chip, tile_chip
from kit.telling.markup import html, joined
from kit.telling.overlay import Overlay, Spot
from kit.telling.phrases import pieces_name
from kit.telling.plans import option_name, plan_heading
from kit.telling.routes import plan_overlay
from kit.views.explorer.pieces_sheet import pieces_sheet
from kit.views.explorer.sheets import PENDING, Cell, Row, Sheet, change, column, place, plain, player_columns, whole
from kit.words.grammar import capital
from kit.words.languages import words_cache
from kit.words.messages import mark, number, say, say_as

_ALTERNATIVES: Final = 10


class Asked(NamedTuple):
    question: str
    position: Position
    colour: str
    figure: str
    to: Place
    piece: str | None


@words_cache(8)
def answer(asked: Asked) -> Sheet:
    """All that is known at once. `with_estimate` adds what takes playing on."""
    if asked.question == "pieces":
        return _pieces(asked, find_placements(asked.position, asked.colour))
    return {"forecast": _forecast, "moves": _moves, "reach": _reach, "routes": _routes}[asked.question](asked)


def with_estimate(asked: Asked, found: Forecast | Placements) -> Sheet:
    return _forecast(asked, found) if isinstance(found, Forecast) else _pieces(asked, found)


def _place_spots(places: Sequence[Place]) -> dict[Place, Spot]:
    """Clicking a place chooses the first row that ends there."""
    spots: dict[Place, Spot] = {}
    for index, each in enumerate(places):
        spots.setdefault(each, Spot(f"choose {index}", capital(place_name(each))))
    return spots


def figure_label(position: Position, colour: str, letter: str) -> str:
    return say("{player}'s {figure}", player=position.player(colour).label, figure=letter)


def _figure_spots(position: Position) -> dict[tuple[str, str], Spot]:
    return {
        (colour, letter): Spot(f"which_figure {letter} {colour}", figure_label(position, colour, letter), main=False)
        for colour in position.players
        for letter in FIGURES
    }


def _pieces(asked: Asked, table: Placements) -> Sheet:
    return pieces_sheet(table.only(asked.piece) if asked.piece and asked.piece in table.pieces else table)


def _forecast(asked: Asked, found: Forecast | None = None) -> Sheet:
    """Today's figures stand in the table while the games are still being played."""
    position, own = asked.position, asked.position.players.index(asked.colour)
    columns = [
        column(say_as("a column", "Player"), say("The player")),
        column(
            say_as("a column", "Now"),
            say("What getting home costs over the path as it lies, spending pieces and wings"),
            kind=exact_label(),
        ),
        column(
            say_as("a column", "Will owe"),
            say("The tolls and fares still to be owed, on average"),
            kind=estimate_label(),
        ),
        column(say_as("a column", "Range"), say("What is owed in 8 games out of 10"), kind=estimate_label()),
    ]
    rows = []
    for index, colour in enumerate(position.players):
        name = Cell(html("{} {}", figure_chip(colour), position.player(colour).label), index)
        cells, estimate = [PENDING, PENDING], ""
        if found:
            each = found.rows[index]
            mean = Cell(html("<b>{}</b>", number(each.mean, ".1f")), each.mean)
            cells, estimate = [mean, plain(f"{each.low}–{each.high}", each.high)], found.row_estimate(each)
        rows.append(
            Row(
                [name, whole(home_cost_spending(position, colour)), *cells],
                home_sentence(position, colour),
                estimate=estimate,
            )
        )
    if found is None:
        waiting = say(EXACTLY)
        return Sheet(rows[own].sentence, waiting, columns, rows, lambda _: (position, Overlay()), can_be_estimated=True)

    def board(chosen: int | None) -> tuple[Position, Overlay]:
        return position, found.overlay(found.rows[own if chosen is None else chosen])

    def key(chosen: int | None) -> str:
        return found.key(found.rows[own if chosen is None else chosen])

    return Sheet(found.sentence, found.assumes, columns, rows, board, found.estimate, key, can_be_estimated=True)


def _moves(asked: Asked) -> Sheet:
    table = find_moves(asked.position, asked.colour)
    position, found = table.position, table.rows
    home = mark("The change in the cost of getting home for {player}")
    columns = [
        column(say_as("a column", "Move"), say("The figure and its cards")),
        column(say_as("a column", "To"), say("Where it ends"), high_first=True),
        column(say_as("a column", "Pays"), say("The points handed over, and in brackets the waste for want of change")),
        column(say_as("a column", "Tile"), say("The tile taken"), high_first=True),
        column(
            say_as("a column", "Net"), say("The tile taken, less the cards played and the points paid"), high_first=True
        ),
        column(say_as("a column", "Gap"), say("The gap that taking the tile changes, and its toll"), high_first=True),
        *player_columns(position, position.players, say_as("a column", "Home"), home),
    ]

    def row(each: MoveRow) -> Row:
        move, effect = each.move, each.effect
        # A long chain of cards would push the other columns out of sight.
        cards = joined(map(card_chip, move.cards[:2])) + (f"+{len(move.cards) - 2}" if move.cards[2:] else "")
        cells = [
            Cell(html('<span title="{}">{} {}</span>', shown_turn(str(move)), move.figure, cards), str(move)),
            place(position, move.destination),
            plain(f"{each.paid} ({each.waste})" if each.waste else each.paid, each.paid),
            plain(tile_chip(effect.took.tile) if effect.took else "", each.value),
            change(each.net, bold=True),
            Cell(html("<small>{}<br>{}</small>", *effect.told), (effect.toll_after or 0) - effect.toll_before),
            *map(change, effect.home.values()),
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
        column(say_as("a column", "Stop"), say("Where the figure stops"), high_first=True),
        column(say_as("a column", "Net"), say("Tiles taken, less cards played and points paid"), high_first=True),
        column(say_as("a column", "Pays"), say("The points handed over on the way")),
        column(say_as("a column", "Best route"), say("Each turn's cards and stop")),
    ]

    def row(stop: Stop) -> Row:
        hops = [stage.hop for stage in stop.stages]
        turns = [(joined(map(card_chip, hop.cards)), place(position, hop.stop).html) for hop in hops]
        route = joined((html("<span>{}{}</span>", *turn) for turn in turns), " ")
        cells = [place(position, stop.place), change(stop.net, bold=True), whole(stop.paid), Cell(route, len(hops))]
        first = stop.stages[0].turn
        return Row(cells, say("To {stop}. The first turn is: {turn}.", stop=stop.phrase, turn=shown_turn(first)), first)

    def board(chosen: int | None) -> tuple[Position, Overlay]:
        overlay = table.overlay(None if chosen is None else table.rows[chosen])
        spots = _place_spots([stop.place for stop in table.rows])
        return position, replace(overlay, place_spots=spots, figure_spots=_figure_spots(position))

    rows = [row(stop) for stop in table.rows]
    return Sheet(table.sentence, table.assumes, columns, rows, board, is_exact=table.is_exact)


def _routes(asked: Asked) -> Sheet:
    """The cheapest few as things stand, and the cheapest with each set of pieces. No hand shows in these."""
    position = asked.position
    standing = find_alternatives(position, asked.figure, asked.to, asked.colour, spend=(), k=_ALTERNATIVES)
    table = find_alternatives(position, asked.figure, asked.to, asked.colour, spend="all", k=1)
    plans = sorted([*table.per_spending[1:], *standing.plans], key=lambda plan: (plan.cost, len(plan.spent)))
    columns = [
        column(say_as("a column", "Cost"), say("The points owed")),
        column(say_as("a column", "Spends"), say("The pieces spent")),
        column(say_as("a column", "Ways"), say("The way over each gap that is not free")),
    ]

    def row(plan: Plan) -> Row:
        priced = [leg for leg in plan.gaps if leg.standing[0].cost]
        ways = ", ".join(say("{way} at {spaces}", way=option_name(leg.chosen), spaces=leg.gap) for leg in priced)
        spent, heading = pieces_name(plan.spent), plan_heading(plan)
        cells = [Cell(html("<b>{}</b>", plan.cost), plan.cost), plain(spent, len(plan.spent)), plain(ways, ways)]
        if plan.spent:
            return Row(cells, say("{heading} this way, spending {pieces}.", heading=heading, pieces=spent))
        return Row(cells, say("{heading} this way, spending nothing.", heading=heading))

    def board(chosen: int | None) -> tuple[Position, Overlay]:
        overlay = plan_overlay(plans[chosen or 0])
        spots = {
            each: Spot(f"route_to {each}", capital(place_name(each)), main=False)
            for each in position.path.places_after(position.player(asked.colour).place_of(asked.figure))
        }
        return position, replace(overlay, place_spots=spots, figure_spots=_figure_spots(position))

    assumes = say(
        "One figure crosses the path as it lies, whatever its cards. Listed are the {count} cheapest crossings that "
        "spend nothing, and the cheapest for each set of pieces.",
        count=_ALTERNATIVES,
    )
    return Sheet(table.sentence, assumes, columns, [row(plan) for plan in plans], board)
