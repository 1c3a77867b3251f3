"""Positions and turns, from text and to text."""
