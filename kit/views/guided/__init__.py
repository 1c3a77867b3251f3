"""Guided first games, and the way from them and from a lesson into a full game."""
