"""What a player may do at one gap, given the pieces and wings that they are willing to spend."""

from collections.abc import Iterable, Iterator
from typing import Final

from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.path import Gap
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.rules.ways import FLIGHT, FLY, TOLL, Way, toll_of, ways_over
from kit.words.arguments import some_of, unknown_word

WING: Final = "wing"
WINGS: Final = "wings"

Spend = str | Iterable[str]
# The name of each piece held, and then a WING for each wing.
Pieces = tuple[str, ...]
# How some figures get over one gap: the way that each takes.
Ways = tuple[Way, ...]


def spendable_kinds(rules: Rules) -> tuple[str, ...]:
    """The words that `spend` takes. The published pieces may be named even where they are not in play."""
    return (*PUBLISHED_OPTIONS, *(piece.name for piece in rules.pieces), WINGS)


def spendable(position: Position, spend: Spend, colour: str | None = None) -> Pieces:
    """The player's pieces in hand and collected wings, as far as `spend` allows them."""
    player = position.player(colour)
    allowed = some_of(spend, "something to spend", (*spendable_kinds(position.rules), WING, "all"))
    held = (*player.pieces_in_hand, *[WING] * len(player.wings))
    return tuple(
        piece for piece in held if "all" in allowed or piece in allowed or (piece == WING and WINGS in allowed)
    )


def figures_named(figures: str | Iterable[str]) -> tuple[str, ...]:
    """For "all", a figure's letter, or several."""
    named = some_of(figures, "a figure", (*FIGURES, "all"))
    if not named:
        raise ValueError(unknown_word(figures, "a figure", (*FIGURES, "all")))
    return FIGURES if "all" in named else named


def options(position: Position, gap: Gap, colour: str, pieces: Pieces, figures: int = 1) -> Iterator[Ways]:
    """Each way for this many figures to cross. A piece that is placed serves them all, and a wing one of them."""
    ways = ways_over(position, gap, colour)
    for piece in dict.fromkeys(pieces):
        price = None if piece == WING else position.rules.piece(piece).price(toll_of(position, gap), own=True)
        if price is not None and price < ways[0].cost:
            ways += (Way(TOLL, price, piece=piece, placing=True),)
    for way in ways:
        yield (way,) * figures
    for flights in range(1, min(figures, pieces.count(WING)) + 1) if ways[0].cost else ():
        if flights == figures:
            yield (FLIGHT,) * figures
        else:
            yield from ((FLIGHT,) * flights + (way,) * (figures - flights) for way in ways if way.cost)


def key_of(ways: Ways) -> str:
    """The key of their edge: that of the one way, or `fly:1+toll` where only some figures fly."""
    return ways[-1].key if ways[0] == ways[-1] else f"{FLY}:{ways.count(FLIGHT)}+{ways[-1].key}"


def cost_of(ways: Ways) -> int:
    return sum([way.cost for way in ways])


def fares_of(ways: Ways) -> int:
    """The part of the cost that goes to opponents."""
    return sum([way.cost for way in ways if way.owner])


def spent_by(ways: Ways) -> Pieces:
    return (ways[-1].piece,) * ways[-1].placing + (WING,) * ways.count(FLIGHT)
