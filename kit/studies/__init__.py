"""Many games: running them, and their statistics."""
