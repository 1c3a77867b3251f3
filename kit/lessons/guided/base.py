"""What the coach says in a first game. A tip comes before those that can wait."""

from typing import Final

from kit.lessons.guided.scenes import Scene
from kit.rules.names import gap_name, item_name
from kit.rules.path import MAINLAND
from kit.rules.pieces import BRIDGE
from kit.rules.ways import toll_of
from kit.words.messages import mark, say

FIRST_MOVE: Final = mark("After each move you draw a card, and take the nearest free tile behind you for its points.")


def moving(scene: Scene) -> str:
    return say("You are Blue: a card takes one of your figures to the next tile that shows its item.")


def hopping(scene: Scene) -> str:
    if not (move := next((move for move in scene.position.moves() if move.cards[1:]), None)):
        return ""
    return say(
        "Your {item} takes {figure} to an occupied tile, so a second card must carry it on from there.",
        item=item_name(move.cards[0]),
        figure=move.figure,
    )


def paying(scene: Scene) -> str:
    if not scene.dear_gaps:
        return ""
    return say(
        "Crossing {gap} costs {toll}, the lower of its shores: pay with tiles, or cards at 1 each, and get no change.",
        gap=gap_name(scene.dear_gaps[0]),
        toll=toll_of(scene.position, scene.dear_gaps[0]),
    )


def bridging(scene: Scene) -> str:
    if BRIDGE not in scene.learner.pieces_in_hand:
        return say("You have only one bridge: it stays in its gap, and everyone crosses there free.")
    words = say("Emptied spaces become water, and your one bridge can make any gap free, for everyone, for good.")
    return words if scene.dear_gaps else ""


def buying(scene: Scene) -> str:
    words = say("Before moving you may give up a tile for half its value in cards; with no move, pass and draw 2.")
    return words if any(map(scene.position.rules.cards_for, scene.learner.tiles)) else ""


def arriving(scene: Scene) -> str:
    if scene.learner.figures_home or any(move.destination == MAINLAND for move in scene.position.moves()):
        return say("A card with no tile ahead leads to the mainland, and each figure there draws you one more card.")
    return ""


def ending(scene: Scene) -> str:
    words = say("A third figure home ends the game: all others then pay their way home, and the most points win.")
    return words if scene.is_nearly_over else ""


TIPS: Final = moving, ending, hopping, paying, buying, bridging, arriving
