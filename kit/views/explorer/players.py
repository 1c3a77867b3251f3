"""The strip that shows what each player has."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from kit.graphs.getting_home import home_costs
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import Player, Position
from kit.telling.holdings import card_chip, figure_chip, piece_chip, tile_chip
from kit.telling.markup import Markup, html, joined, say_html, steady
from kit.views.controls import NOTHING, box
from kit.words.languages import words_cache
from kit.words.messages import say

Thing = TypeVar("Thing")


@words_cache(16)
def players_strip(position: Position, bots: tuple[tuple[str, str], ...] = ()) -> Markup:
    """`bots` pairs a colour with what its bot is called."""
    costs, levels = home_costs(position), dict(bots)
    boxes = (_box(position, seat, costs[seat.colour], levels.get(seat.colour)) for seat in position.seats)
    return box("ak-players", *boxes)


def _chips(things: Sequence[Thing], chip: Callable[[Thing], Markup]) -> Markup:
    if len(things) <= 7 and UNKNOWN_CARD not in things:
        return joined(map(chip, things))
    counts = Counter(things).items()
    return joined(html("{}<small>×{}</small>", chip(thing), n) if n > 1 else chip(thing) for thing, n in counts)


def _box(position: Position, seat: Player, cost_home: int, bot: str | None) -> Markup:
    active = seat.colour == position.turn or seat.colour in position.winners()
    debt = say("debt {points}", points=seat.debt) if seat.debt else ""
    return steady(
        html(
            '<div class="ak-player{active}" data-player="{colour}"><div class="ak-player-head">{figure}'
            '<b class="ak-name">{name}</b>{bot}'
            '<span title="{about_score}">{score}</span>'
            '<span class="ak-quiet" title="{about_home}">'
            '{standing}</span></div><div class="ak-held"><span>{cards}</span><span>{tiles}</span>'
            '<span class="ak-in-hand">{pieces}</span></div></div>',
            active=" ak-active" if active else "",
            colour=seat.colour,
            figure=figure_chip(seat.colour),
            name=seat.label,
            about_score=say("The score if the game were counted now"),
            about_home=say("What it would now cost to take all three figures to the mainland"),
            score=say_html("{score} pts", score=html("<b data-points>{}</b>", seat.score)),
            standing=debt if position.is_over else say_html("home costs {cost}", cost=html("<b>{}</b>", cost_home)),
            cards=_chips(seat.cards, card_chip),
            bot=html('<i class="ak-quiet ak-level">{}</i>', bot) if bot else NOTHING,
            pieces=joined(piece_chip(piece, seat.colour) for piece in seat.pieces_in_hand),
            tiles=_chips(seat.tiles, tile_chip),
        )
    )
