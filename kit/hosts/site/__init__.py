"""The app as static files. The modules here build and serve them; `browser/` and `static/` run in the browser."""
