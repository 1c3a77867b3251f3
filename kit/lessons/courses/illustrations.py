"""The pictures that lessons show without asking anything. A lesson file names one with `show`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Final

from kit.games.examples import example
from kit.graphs.cheapest import cheapest_crossing
from kit.graphs.choices import Choice
from kit.graphs.options import Spend
from kit.lessons.dijkstra import search
from kit.lessons.frames import Frame, Panel, after, board, plan_panel
from kit.lessons.graph_pictures import graph_panel, search_panels, sums_panel
from kit.lessons.pictures import HALF, draws_svg, items_svg, ships_svg, wings_svg
from kit.lessons.questions.question import up_to
from kit.rules import events as ev
from kit.rules.position import Position
from kit.rules.purse import cheapest_cover, purse_of
from kit.rules.settings import Rules
from kit.telling import artwork
from kit.telling.events import rule_of, tell
from kit.telling.graphs.choices import bare_diagram
from kit.telling.markup import Markup, html
from kit.telling.phrases import the_tile, who
from kit.telling.routes import events_overlay
from kit.words.grammar import listed
from kit.words.messages import say


def _picture(svg: Markup) -> list[Frame]:
    return [Frame("", (Panel(svg),))]


def _example_turn(name: str) -> tuple[Position, Sequence[ev.Event]]:
    game = example(name)
    game.go_to(1)
    return game.start, up_to(game.history[0].events, ev.Paid)


def _ledger(heading: str, start: Position, events: Sequence[ev.Event]) -> Panel:
    """The board after these events, captioned with what each payee is owed and whether they have been paid."""
    owed: Counter[str] = Counter()
    for event in events:
        if isinstance(event, ev.Crossed) and event.way.cost:
            owed[event.way.payee] += event.way.cost
    paid = {event.payee for event in events if isinstance(event, ev.Paid)}
    dues = ", ".join(
        say(
            "{points} to {payee} (paid)" if payee in paid else "{points} to {payee}",
            points=due,
            payee=who(start, payee),
        )
        for payee, due in owed.items()
    )
    caption = f"{heading}: {dues or say('nothing owed yet')}"
    now = after(start, events)
    # The pieces in hand play no part, and would crowd out the payments.
    holdings = now.replace(seats=tuple(seat.replace(pieces=()) for seat in now.seats))
    return board(now, events_overlay(events), caption, HALF)._replace(position=holdings)


def ships_example() -> list[Frame]:
    """The published example, event by event, beside the rulebook's example of the same move."""
    (start, events), (plain_start, plain_events) = _example_turn("ships"), _example_turn("tolls")
    frames = []
    for count, event in enumerate(events, 1):
        plain = plain_events[:count]
        panels = _ledger(say("With ships"), start, events[:count]), _ledger(say("Without ships"), plain_start, plain)
        sentence = tell(event, start)
        if count <= len(plain_events) and (other := tell(plain[-1], plain_start)) != sentence:
            sentence += "\n" + say("Without ships: {sentence}", sentence=other)
        frames.append(Frame(sentence, panels, rule_of(event)))
    payments = [event for event in events if isinstance(event, ev.Paid)]
    shares = listed(say("{points} to {payee}", points=paid.points, payee=who(start, paid.payee)) for paid in payments)
    without = sum(event.points for event in plain_events if isinstance(event, ev.Paid))
    costs = {"cost": sum(paid.points for paid in payments), "shares": shares, "without": without}
    total = say("With ships the move costs {cost}: {shares}. Without, it costs {without}.", **costs)
    return [*frames, Frame(total, frames[-1].panels)]


def _choice(position: Position, spend: Spend) -> Choice:
    return Choice(cheapest_crossing(position, "A", to=position.path.land[-1], spend=spend))


def _graph(position: Position, spend: Spend = ()) -> list[Frame]:
    return [Frame("", (graph_panel(bare_diagram(_choice(position, spend), {})),))]


def _search(position: Position) -> list[Frame]:
    choice = _choice(position, "all")
    told, moments = zip(*search(choice.graph, choice.source, choice.plan.to), strict=True)
    return [Frame(sentence, (panel,)) for sentence, panel in zip(told, search_panels(choice, moments), strict=True)]


def _sums(position: Position) -> Iterator[Frame]:
    """Subset-sum for A's crossing: the sums that can be made, one tile at a time."""
    seat = position.player()
    due = cheapest_crossing(position, "A").cost
    best = cheapest_cover(purse_of(seat.tiles, ()), due).points
    most = due + max(tile.value for tile in seat.tiles) - 1
    rows: list[tuple[Markup, set[int]]] = [(html(""), {0})]
    sentence = say("{player} owes {owed}. With no tile, the only sum is 0.", player=seat.label, owed=due)
    yield Frame(sentence, (sums_panel(rows, most, due),))
    for tile in seat.tiles:
        known = rows[-1][1]
        rows.append((artwork.tile(tile), known | {total + tile.value for total in known}))
        new = listed(sorted(total for total in rows[-1][1] - known if total <= most))
        sentence = say(
            "Keep {tile}, or add it to any sum so far. New sums, in black: {sums}.", tile=the_tile(tile), sums=new
        )
        yield Frame(sentence, (sums_panel(rows, most, due),))
    sentence = say(
        "The first sum from {owed} upwards is {least}: that is the least that can be handed over.", owed=due, least=best
    )
    yield Frame(sentence, (sums_panel(rows, most, due, best),))


PICTURES: Final[dict[str, Callable[[], list[Frame]]]] = {
    "items": lambda: [Frame("", (Panel(items_svg(), redraw=items_svg),))],
    "ships": lambda: _picture(ships_svg()),
    "wings": lambda: [Frame("", (Panel(wings_svg(), redraw=wings_svg),))],
    "draws": lambda: _picture(draws_svg(Rules(expansions="icarus"))),
    "ships example": ships_example,
}
PICTURES_OF_A_POSITION: Final[dict[str, Callable[[Position], list[Frame]]]] = {
    "board": lambda position: [Frame("", (board(position)._replace(position=None),))],
    "route": lambda position: [Frame("", (plan_panel(cheapest_crossing(position, "A", spend="wings")),))],
    "graph": _graph,
    "layers": lambda position: _graph(position, "all"),
    "search": _search,
    "sums": lambda position: list(_sums(position)),
}
