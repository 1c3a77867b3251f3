"""What the coach says in a first game with Icarus."""

from typing import Final

from kit.lessons.guided.scenes import Scene
from kit.rules.names import gap_name, item_name
from kit.rules.ways import toll_of
from kit.words.messages import mark, say

FIRST_MOVE: Final = mark("A move that ends on a wing draws one extra card.")


def stopping(scene: Scene) -> str:
    for move in scene.position.moves():
        if (tile := scene.position.path.top(move.destination)) and tile.is_wing:
            return say(
                "The wing on space {space} shows two items, {one} and {other}: either card stops there.",
                space=move.destination,
                one=item_name(tile.items[0]),
                other=item_name(tile.items[1]),
            )
    return ""


def flying(scene: Scene) -> str:
    if not (scene.learner.wings and scene.dear_gaps):
        return ""
    gap = max(scene.dear_gaps, key=lambda gap: toll_of(scene.position, gap))
    return say(
        "The wing that you took flies you over one gap, once, paying nobody: at {gap}, that saves {toll}.",
        gap=gap_name(gap),
        toll=toll_of(scene.position, gap),
    )


def worthless(scene: Scene) -> str:
    return say("A wing has no value: it scores nothing, cannot pay a toll, and buys no cards.")


def beside_a_wing(scene: Scene) -> str:
    if not (gaps := [gap for gap in scene.position.path.gaps if gap.before.is_wing or gap.after.is_wing]):
        return ""
    return say("In our ruling, a wing on the shore counts as 0, so {gap} is free.", gap=gap_name(gaps[0]))


def drawing(scene: Scene) -> str:
    words = say("With Icarus you draw fewer cards: still 1 with one figure home, and 2 with two.")
    return words if any(seat.figures_home for seat in scene.position.seats) else ""


def ending(scene: Scene) -> str:
    words = say("The end is near: in our ruling, wings may still be flown at the settlement, each by one figure.")
    return words if scene.is_nearly_over else ""


TIPS: Final = stopping, flying, beside_a_wing, ending, worthless, drawing
