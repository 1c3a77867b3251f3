"""The board as networkx graphs, and every "cheapest" and "which" question."""
