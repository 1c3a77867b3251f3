"""A module or folder for each question about costs: its rows, its sentence and its picture."""
