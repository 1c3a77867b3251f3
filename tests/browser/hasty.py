"""A way to play that ends a game in few turns."""


def hasty_turn(position):
    """The move that goes furthest. With none, the first tile that can be sold is, or else the player passes."""
    if moves := position.moves():
        return max(moves, key=lambda move: (position.path.number(move.destination), -len(move.cards)))
    sellable = [tile for tile in position.player().tiles if position.rules.cards_for(tile) and not position.bought]
    return f"buy {sellable[0]}" if sellable else "pass"
