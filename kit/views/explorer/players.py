"""The strip that shows what each player has."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from kit.graphs.getting_home import home_costs
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import Player, Position
from kit.telling.holdings import card_chip, figure_chip, piece_chip, tile_chip
from kit.telling.markup import Markup, steady, text

Thing = TypeVar("Thing")


@lru_cache(maxsize=16)
def players_strip(position: Position, hidden: frozenset[str], bots: tuple[tuple[str, str], ...] = ()) -> str:
    """`bots` pairs a colour with what its bot is called."""
    costs, levels = home_costs(position), dict(bots)
    boxes = "".join(
        _box(position, seat, costs[seat.colour], seat.colour in hidden, levels.get(seat.colour))
        for seat in position.seats
    )
    return f'<div class="ak-players">{boxes}</div>'


def _chips(things: Sequence[Thing], chip: Callable[[Thing], str]) -> str:
    if len(things) <= 7 and UNKNOWN_CARD not in things:
        return "".join(map(chip, things))
    return "".join(
        chip(thing) + Markup(f"<small>×{n}</small>" if n > 1 else "") for thing, n in Counter(things).items()
    )


def _box(position: Position, seat: Player, cost_home: int, hidden: bool, bot: str | None) -> str:
    active = seat.colour == position.turn or seat.colour in position.winners()
    debt = f"debt {seat.debt}" if seat.debt else ""
    standing = debt if position.is_over else f"home costs <b>{cost_home}</b>"
    cards = _chips([UNKNOWN_CARD] * len(seat.cards) if hidden else seat.cards, card_chip)
    cards += f'<i class="ak-quiet ak-level">{text(bot)}</i>' if bot else ""
    pieces = "".join(piece_chip(piece, seat.colour) for piece in seat.pieces_in_hand)
    return steady(
        Markup(
            f'<div class="ak-player{" ak-active" * active}" data-player="{seat.colour}"><div class="ak-player-head">'
            f'{figure_chip(seat.colour)}<b class="ak-name">{text(seat.label)}</b>'
            f'<span title="Tiles and cards, less debt"><b data-points>{seat.score}</b> pts</span>'
            f'<span class="ak-quiet" title="What taking all three figures to the mainland costs as things stand">'
            f'{standing}</span></div><div class="ak-held">{cards}<span>{pieces}</span></div>'
            f'<div class="ak-held">{_chips(seat.tiles, tile_chip)}</div></div>'
        )
    )
