"""The board as networkx graphs, and the cheapest crossing."""
