"""The rules of the game, from the deal to the settlement. Standard library only."""
