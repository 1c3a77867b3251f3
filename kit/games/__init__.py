"""The tree of turns, whole games as text and files, and the examples."""
