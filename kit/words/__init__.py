"""Lists, plurals and checking a user's arguments. Standard library only."""
