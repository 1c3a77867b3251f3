"""Games and their notation: reading, writing, history and the worked examples."""
