"""What does an expansion change here?"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from kit.analysis.answer import Answer, Records, side_by_side
from kit.graphs.cheapest import cheapest_crossing, cheapest_evacuation
from kit.graphs.getting_home import home_costs
from kit.graphs.plans import Plan
from kit.rules.dealing import under_rules
from kit.rules.moves import legal_moves
from kit.rules.names import n_pieces
from kit.rules.path import MAINLAND, Path, Place
from kit.rules.pieces import HIGHEST_VALUE, UNKNOWN_CARD, WINGS, Tile
from kit.rules.piles import added, removed
from kit.rules.position import HasPosition, Position, position_of
from kit.telling.drawings import Drawing, plan_drawing
from kit.telling.markup import Markup
from kit.telling.phrases import who
from kit.telling.plans import cost_with_pieces, plan_heading, prices
from kit.words.arguments import whole_number
from kit.words.grammar import sentences
from kit.words.messages import mark, say

if TYPE_CHECKING:
    from kit.analysis.tables import Table

RULE_SETS: Final = {"base": (), "ships": ("ships",), "icarus": ("icarus",), "both": ("ships", "icarus")}
_NAMES: Final = {
    "base": mark("Base rules", "a set of rules"),
    "ships": mark("Ships", "a set of rules"),
    "icarus": mark("Icarus", "a set of rules"),
    "both": mark("Both", "a set of rules"),
}
_PRICES: Final = {
    "base": mark("{heading} under base rules"),
    "ships": mark("With Ships: {cost}"),
    "icarus": mark("With Icarus: {cost}"),
    "both": mark("With both: {cost}"),
}


@dataclass(frozen=True)
class Comparison(Answer):
    """`plans` has, for each set of rules, the cheapest plan that may spend every piece."""

    plans: Mapping[str, Plan]
    wings: int
    wing_value: int
    reads_hand = True  # It counts the legal moves.

    @property
    def assumes(self) -> str:
        plan = self.plans["icarus"]
        on_path = any(tile.is_wing for stack in plan.position.path.stacks for tile in stack)
        return sentences(
            say(
                "The path, the figures and the hands stay as they are. Without Ships the ships leave; with it, a game "
                "that had none gives the players theirs, in hand. Without Icarus collected wings leave, and a wing on "
                "the path becomes a plain tile of its first item."
            ),
            say("That tile is worth {value}.", value=self.wing_value) if on_path else "",
            say(
                "With Icarus {player} holds {wings}.",
                player=who(plan.position, plan.player),
                wings=n_pieces(self.wings, "wing"),
            ),
            "" if plan.position.rules.is_published else say("The variants and house rules stay in force throughout."),
        )

    @property
    def sentence(self) -> str:
        told = []
        for name, plan in self.plans.items():
            bare = plan.spending(())
            price = say(_PRICES[name], heading=plan_heading(bare), cost=bare.cost)
            told.append(f"{price} ({cost_with_pieces(plan)})." if plan.spent else f"{price}.")
        return sentences(*told)

    def pictures(self) -> list[Drawing]:
        return [plan_drawing(plan, f"{say(_NAMES[name])}: {prices(plan)}") for name, plan in self.plans.items()]

    def picture(self) -> Markup:
        return side_by_side(self.pictures())

    def records(self) -> Records:
        rows = []
        for name, plan in self.plans.items():
            position, seat = plan.position, plan.position.player(plan.player)
            moves = None if UNKNOWN_CARD in seat.cards else len(legal_moves(position, seat.colour))
            costs = plan.spending(()).cost, plan.cost, " ".join(plan.spent)
            rows.append((name, *costs, moves, position.rules.draws[seat.figures_home], *home_costs(position).values()))
        home = [f"home_{each}" for each in position.players]
        return Records(["rules", "standing", "spending", "spends", "moves", "draws", *home], rows, ["moves"])


def compare_expansions(
    position: Position | HasPosition,
    *,
    figure: str | None = None,
    to: Place = MAINLAND,
    player: str | None = None,
    wings: int | None = None,
    wing_value: int = 4,
) -> Table:
    """One figure's crossing, or without `figure` all three going home, under base rules, Ships, Icarus and both.

    Parameters
    ----------
    position : Position or Game
        A game stands for its current position.
    figure : {"A", "B", "C"}, optional
    to : int or "mainland"
        Where `figure` is to go.
    player : str, optional
        A colour. By default, the player whose turn it is.
    wings : int, optional
        How many wings the player holds with Icarus: by default their own, or one if the game is played without it.
    wing_value : int
        Without Icarus, a wing on the path becomes a tile of this value.

    Returns
    -------
    pandas.DataFrame
        The rows "base", "ships", "icarus" and "both", with the cost as things are `standing`, the cost when
        `spending` any piece and what that `spends`, the player's legal `moves` and `draws`, and each player's cost of
        getting `home_…`. `.plans` holds each cheapest plan, and `.assumes` says what it assumes.

    Raises
    ------
    ValueError
        If there is no such figure, player or place, `to` is given without `figure`, or a number is out of range.
    TypeError
        If `position` is neither a position nor a game.

    Examples
    --------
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
    plans = {}
    for name, expansions in RULE_SETS.items():
        changed = _under(position, expansions, seat.colour, wings, wing_value)
        if figure is None:
            plans[name] = cheapest_evacuation(changed, player=seat.colour, spend="all")
        else:
            plans[name] = cheapest_crossing(changed, figure, to=to, player=seat.colour, spend="all")
    return Comparison(plans, wings, wing_value).public("plans", "wings", "wing_value", index="rules")


def _under(position: Position, expansions: tuple[str, ...], colour: str, wings: int, wing_value: int) -> Position:
    rules = position.rules.replace(expansions=expansions)
    seats = []
    for seat in under_rules(position, rules).seats:
        tiles = seat.tiles
        if not rules.icarus:
            tiles = removed(tiles, seat.wings)
        elif seat.colour == colour:
            tiles = added(removed(tiles, seat.wings), (*seat.wings, *rules.wings)[:wings])
        seats.append(
            seat.replace(tiles=tiles, pieces=tuple(each for each in seat.pieces if each[0] in rules.piece_names))
        )

    def fitted(tile: Tile) -> Tile:
        return Tile(wing_value, tile.items[:1]) if tile.is_wing and not rules.icarus else tile

    path = Path(tuple(tuple(map(fitted, stack)) for stack in position.path.stacks))
    return position.replace(rules=rules, seats=tuple(seats), path=path)
