"""The host that runs in the browser, under Pyodide. It is plain Python: the scripts in `static/` hand it a `post`."""
