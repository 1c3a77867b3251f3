"""The explorer: one game on a board, with a tab for each thing to do with it."""

from kit.views.explorer.shell import explore

__all__ = ["explore"]
