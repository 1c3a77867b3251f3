"""The tree of turns, whole games as text and files, edits, and the examples."""
