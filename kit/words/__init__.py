"""Messages and their catalogues, lists, and checking a user's arguments. Standard library only."""
