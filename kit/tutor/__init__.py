"""Lessons, exercises, hints and reviews. No widgets."""
