"""What the coach says in a first game with Ships. It has two opponents, so that two ships can share a gap."""

from collections.abc import Collection
from typing import Final

from kit.lessons.guided.scenes import Scene, Tip, gentle_turn
from kit.rules.actions import Put, Turn
from kit.rules.events import Crossed
from kit.rules.names import colour_name, gap_name
from kit.rules.path import Gap
from kit.rules.pieces import BRIDGE, SHIP
from kit.rules.position import Position
from kit.rules.turns import play_turn
from kit.rules.ways import RIDE
from kit.words.messages import mark, say

FIRST_MOVE: Final = mark("Pay a fare as you pay a toll, with tiles or cards: the ship's owner keeps them.")


def _gaps_with(position: Position, piece: str) -> list[Gap]:
    """A gap is listed once for each such piece in it."""
    spaces = [space for seat in position.seats for name, space in seat.placed if name == piece]
    return [gap for gap in position.path.gaps for space in spaces if gap.holds(space)]


def riding(scene: Scene) -> str:
    for gap, (toll, *rides) in scene.gaps_ahead.items():
        if rides:
            return say(
                "{owner}'s ship is in {gap}: ride it for {fare}, or pay the bank {toll}.",
                owner=colour_name(rides[0].owner),
                gap=gap_name(gap),
                fare=rides[0].cost,
                toll=toll.cost,
            )
    return ""


def placing(scene: Scene) -> str:
    if SHIP in scene.learner.pieces_in_hand:
        return say("You have a ship too: put it in any gap during your turn, and you cross there free from then on.")
    return say("Your ship stays in its gap to the end, and you cross there free.")


def earning(scene: Scene) -> str:
    if not (ride := next((event for event in scene.lately(Crossed) if event.way.kind == RIDE), None)):
        return ""
    return say(
        "{rider}'s ride earned {owner} {fare}: a fare is half the toll, rounded down, and at least 1.",
        rider=colour_name(ride.player),
        owner=colour_name(ride.way.owner),
        fare=ride.way.cost,
    )


def sharing(scene: Scene) -> str:
    gaps, bridged = _gaps_with(scene.position, SHIP), _gaps_with(scene.position, BRIDGE)
    if not (shared := [gap for gap in gaps if gaps.count(gap) > 1 and gap not in bridged]):
        return ""
    return say("Ships share {gap}: with none of your own there, ride any one or pay the bank.", gap=gap_name(shared[0]))


def bridged(scene: Scene) -> str:
    if not (gaps := _gaps_with(scene.position, BRIDGE)):
        return ""
    return say("The bridge makes {gap} free for everyone, so a ship would earn nothing there.", gap=gap_name(gaps[0]))


def ending(scene: Scene) -> str:
    words = say("The end is near: in our ruling, ships earn fares at the settlement too, but none may be placed then.")
    return words if scene.is_nearly_over else ""


TIPS: Final = riding, ending, placing, earning, sharing, bridged


def opponent(position: Position, said: Collection[Tip]) -> Turn:
    """It rides until the coach has spoken of fares, and then puts its ship beside another."""
    moves, gaps = position.moves(), _gaps_with(position, SHIP)
    if earning not in said:
        rides = [move for move in moves if any(passage.way.kind == RIDE for passage in move.bill.passages)]
        return gentle_turn(rides if rides and placing in said else moves)
    if SHIP in position.player().pieces_in_hand and gaps:
        ahead = Scene(position, ()).gaps_ahead
        placement = Put(SHIP, max(gaps, key=lambda gap: (gap not in _gaps_with(position, BRIDGE), gap in ahead)).first)
        return placement, *gentle_turn(play_turn(position, (placement,)).position.moves())
    return gentle_turn(moves)
