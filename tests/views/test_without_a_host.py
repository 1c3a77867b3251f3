"""Every page runs where only the standard library, networkx and MarkupSafe are to be had."""

import subprocess
import sys
from pathlib import Path

WALK = """
import sys

for name in ("anywidget", "ipywidgets", "IPython", "pandas", "matplotlib", "numpy", "numba", "scipy", "tqdm"):
    sys.modules[name] = None

from kit.views.app import PAGES, App
from tests.pages import act, hosted, offered, words

LEFT_OUT = "view", "tab", "print", "hide_hands", "deal", "play_on", "open_link", "another_game"
app = hosted(App)
for name in PAGES:
    act(app, ("visit", f"#page={name}"))
    for action in offered(app):
        if app.offers(action) and not action.startswith(LEFT_OUT):
            act(app, action)
act(app, "view explorer", "first", "tab graph")
assert "ride White 2" in words(app)
act(app, "tab analysis")
for question in ("pieces", "moves", "reach", "routes"):
    act(app, f"question {question}", "choose 0")
act(app, "tab play", "figure blue A", "place 17", "play", "tab file", "export svg", "export html", "download")
assert {"game.svg", "game.html", "game.atlantis"} <= set(app.downloads)
for action in offered(app):
    if action.startswith("tab"):
        act(app, action)
        assert app.page.render() == app.html, "Drawing must change nothing."
"""


def test_every_page_works_without_the_heavy_libraries():
    root = Path(__file__).parent.parent.parent
    walk = subprocess.run([sys.executable, "-c", WALK], cwd=root, capture_output=True, text=True, check=False)
    assert walk.returncode == 0, walk.stderr
