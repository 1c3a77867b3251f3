"""What can be done to the chosen space of the changed board. The actions belong to the lab."""

from typing import Final

from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.names import item_name
from kit.rules.path import place_name
from kit.rules.pieces import HIGHEST_VALUE, ITEMS, UNKNOWN_TILE, Tile
from kit.rules.position import Position
from kit.telling.holdings import piece_chip, tile_chip
from kit.telling.markup import Markup, html
from kit.views.controls import box, button, group, quiet, select
from kit.words.grammar import capital
from kit.words.messages import mark, say, say_as

_NUDGES: Final = (
    ("‹", -1, "ArrowLeft", mark("The space before (←)")),
    ("›", 1, "ArrowRight", mark("The next space (→)")),
)


def board_tools(position: Position, space: int, item: str, *, is_moving: bool) -> Markup:
    back, on = (button(sign, f"step {by}", key=key, title=say(title), repeat=True) for sign, by, key, title in _NUDGES)
    cursor = group(back, html("<b>{}</b>", capital(place_name(space))), on)
    if is_moving:
        advice = group(say("Choose where the tile goes. It changes places with what is there."))
        here, cancel = (
            button(say("Put it here"), f"space {space}", main=True),
            button(say_as("a button", "Cancel"), "lift", key="Escape"),
        )
        return box("ak-lab-tools", cursor, group(here, cancel), advice)
    return box("ak-lab-tools", cursor, _palette(position, space, item), *_others(position, space))


def _palette(position: Position, space: int, item: str) -> Markup:
    tiles = [Tile(value, (item,)) for value in range(1, HIGHEST_VALUE + 1)]
    tiles += [wing for wing in dict.fromkeys(position.rules.wings) if item in wing.items]
    chips = (button(tile_chip(tile), f"lay {tile}", pressed=tile == position.path.top(space)) for tile in tiles)
    return group(
        select("palette", {each: item_name(each) for each in ITEMS}, item, say("The item on the tile")), *chips
    )


def _others(position: Position, space: int) -> list[Markup]:
    if stack := position.path.stack(space):
        uncovers = [button(say("Take the top tile"), "uncover")] if stack[1:] and stack[1] != UNKNOWN_TILE else []
        return [
            group(
                button(say_as("a button that moves a tile", "Move"), "lift"),
                *uncovers,
                button(say("Make it water"), "sink"),
            )
        ]
    gap = position.path.gap_at(space)
    if gap is None:
        return [quiet(say("Water at an end of the path is no gap."))]
    return [
        group(
            *(
                button(
                    piece_chip(piece, seat.colour),
                    f"piece {seat.colour} {piece}",
                    pressed=any(map(gap.holds, seat.berths(piece))),
                )
                for seat in position.seats
            )
        )
        for piece in (*PUBLISHED_OPTIONS, *(each.name for each in position.rules.pieces if each.each))
    ]
