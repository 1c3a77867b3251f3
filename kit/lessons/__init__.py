"""Lessons, exercises and practice."""
