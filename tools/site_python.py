"""Run Python in the built site's Pyodide, with its engine, to compare it with this Python."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from tools.site import visitor

_START = """async ([home, source]) => {
  const page = new DOMParser().parseFromString(await (await fetch(home)).text(), "text/html");
  const settings = { ...JSON.parse(page.body.dataset.settings), home };
  const script = (name) => import(home + settings.paths[name]);
  window.python = await (await script("python.js")).startPython(settings);
  await (await script("engine.js")).attachEngine(python);
  python.pyodide.runPython(source);
}"""


@contextmanager
def site_python(browser: Browser, link: str, module: Path) -> Iterator[Callable[[str], Any]]:
    """Run that file there, and give a function that evaluates an expression in it. Values come back through JSON."""
    with visitor(browser) as context:
        page = context.new_page()
        page.goto(f"{link}licences.txt")  # Any page of that host which does not start the app.
        page.evaluate(_START, [link, module.read_text(encoding="utf-8")])

        def evaluate(expression: str) -> Any:
            code = f"__import__('json').dumps({expression})"
            return json.loads(page.evaluate("(code) => python.pyodide.runPython(code)", code))

        yield evaluate
