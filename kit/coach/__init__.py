"""The coach: hints, reviews, and the opponents' levels. Importing this package alone loads no compiled code."""
