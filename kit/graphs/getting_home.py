"""What getting home costs, gap by gap. With no piece to spend the gaps are independent, so no search is needed."""

from kit.rules.bills import cheapest_bill
from kit.rules.path import Gap
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import Player, Position
from kit.rules.ways import Hurdle, Way, cheapest_way, ways_over


def figures_behind(position: Position, seat: Player, gap: Gap) -> int:
    return sum([position.path.number(place) < gap.first for place in seat.figures])


def home_costs(position: Position) -> dict[str, int]:
    """Each player's `cheapest_evacuation`, spending nothing."""
    costs = dict.fromkeys(position.players, 0)
    for seat in position.seats:
        starts = [position.path.number(place) for place in seat.figures]
        for gap in position.path.gaps:
            if crossers := sum([start < gap.first for start in starts]):
                costs[seat.colour] += crossers * cheapest_way(ways_over(position, gap, seat.colour)).cost
    return costs


def way_with_exact_change(position: Position, gap: Gap, colour: str) -> Way:
    """The way that ruling 7 picks for a player who can pay any sum exactly. It also settles whom to ride with."""
    ways = ways_over(position, gap, colour)
    if len(ways) == 1:
        return ways[0]
    payer = Player(colour, cards=(UNKNOWN_CARD,) * ways[0].cost)
    return cheapest_bill(payer, position.opponents(colour), [Hurdle("", gap, ways)]).passages[0].way
