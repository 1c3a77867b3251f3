"""Endless practice: puzzles cut from seeded games, and kept only if they turn on their topic."""
