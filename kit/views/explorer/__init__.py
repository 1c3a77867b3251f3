"""The explorer: one game on a board, with a tab for each thing to do with it."""
