"""What does an expansion change here?"""

from typing import Final

import pandas as pd

from kit.analysis.tables import Table
from kit.graphs.cheapest import cheapest_crossing, cheapest_evacuation
from kit.graphs.getting_home import home_costs
from kit.graphs.plans import Plan
from kit.rules.dealing import new_player
from kit.rules.moves import legal_moves
from kit.rules.path import MAINLAND, Path, Place
from kit.rules.pieces import HIGHEST_VALUE, UNKNOWN_CARD, WINGS, Tile
from kit.rules.piles import added, removed
from kit.rules.position import HasPosition, Position, position_of
from kit.words.arguments import whole_number

RULE_SETS: Final = {"base": (), "ships": ("ships",), "icarus": ("icarus",), "both": ("ships", "icarus")}


class Comparison(Table):
    """A row for each set of rules. `.plans` has, for each, the cheapest plan that may spend every piece."""

    _metadata = ["plans", "wings", "wing_value"]  # noqa: RUF012
    plans: dict[str, Plan]
    wings: int
    wing_value: int
    assumes = (
        "The path, the figures and the hands stay as they are. Without Ships the ships leave; with it, a game that "
        "had none gives each player one in hand. Without Icarus collected wings leave, and a wing on the path "
        "becomes a plain tile of its first item."
    )


def compare_expansions(
    position: Position | HasPosition,
    *,
    figure: str | None = None,
    to: Place = MAINLAND,
    player: str | None = None,
    wings: int | None = None,
    wing_value: int = 4,
) -> Comparison:
    """One figure's crossing, or without `figure` all three going home, under base rules, Ships, Icarus and both.

    With Icarus the player holds `wings` wings: by default their own, or one if the game is played without it.
    Without Icarus, a wing on the path becomes a tile worth `wing_value`.

    >>> import kit
    >>> kit.compare_expansions(kit.example("both"), figure="A", to=17)["standing"].to_dict()
    {'base': 8, 'ships': 4, 'icarus': 8, 'both': 4}
    """
    position = position_of(position)
    seat = position.player(player)
    if figure is None and str(to).strip().lower() != MAINLAND:
        raise ValueError("Name a figure to go to that place, as in compare_expansions(game, figure='A', to=17).")
    if wings is None:
        wings = len(seat.wings) if position.rules.icarus else 1
    wings = whole_number(wings, "wings", 0, len(WINGS))
    wing_value = whole_number(wing_value, "wing_value", 1, HIGHEST_VALUE)
    plans, rows = {}, []
    for name, expansions in RULE_SETS.items():
        changed = _under(position, expansions, seat.colour, wings, wing_value)
        if figure is None:
            plan = cheapest_evacuation(changed, player=seat.colour, spend="all")
        else:
            plan = cheapest_crossing(changed, figure, to=to, player=seat.colour, spend="all")
        plans[name] = plan
        moves = None if UNKNOWN_CARD in seat.cards else len(legal_moves(changed, seat.colour))
        draws = changed.rules.draws[seat.figures_home]
        rows.append(
            (plan.spending(()).cost, plan.cost, " ".join(plan.spent), moves, draws, *home_costs(changed).values())
        )
    columns = ["standing", "spending", "spends", "moves", "draws", *(f"home_{each}" for each in position.players)]
    frame = pd.DataFrame(rows, index=pd.Index(RULE_SETS, name="rules"), columns=columns).astype({"moves": "Int64"})
    return Comparison._of(frame, plans=plans, wings=wings, wing_value=wing_value)


def _under(position: Position, expansions: tuple[str, ...], colour: str, wings: int, wing_value: int) -> Position:
    rules = position.rules.replace(expansions=expansions)
    seats = []
    for seat in position.seats:
        tiles = seat.tiles
        if not rules.icarus:
            tiles = removed(tiles, seat.wings)
        elif seat.colour == colour:
            tiles = added(removed(tiles, seat.wings), (*seat.wings, *WINGS)[:wings])
        ship = seat.ship if rules.ships and position.rules.ships else new_player(seat.colour, rules).ship
        seats.append(seat.replace(tiles=tiles, ship=ship))

    def fitted(tile: Tile) -> Tile:
        return Tile(wing_value, tile.items[:1]) if tile.is_wing and not rules.icarus else tile

    path = Path(tuple(tuple(map(fitted, stack)) for stack in position.path.stacks))
    return position.replace(rules=rules, seats=tuple(seats), path=path)
