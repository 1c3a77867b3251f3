"""What shows a page: a Jupyter widget, or the app."""
