"""Run Python in the built site's Pyodide, with its engine, to compare it with this Python."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page

from tools.site import visitor

_START = """async ([home, source]) => {
  const page = new DOMParser().parseFromString(await (await fetch(home)).text(), "text/html");
  const settings = { ...JSON.parse(page.body.dataset.settings), home };
  const script = (name) => import(home + settings.paths[name]);
  window.python = await (await script("python.js")).startPython(settings);
  await (await script("engine.js")).attachEngine(python);
  python.pyodide.runPython(source);
}"""


class SitePython:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._tools = page.context.new_cdp_session(page)
        self._tools.send("Performance.enable")

    def evaluate(self, expression: str) -> Any:
        """The value comes back through JSON."""
        code = f"__import__('json').dumps({expression})"
        return json.loads(self._page.evaluate("(code) => python.pyodide.runPython(code)", code))

    def thread_time(self) -> float:
        """CPU seconds, which a page cannot read for itself."""
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


@contextmanager
def site_python(browser: Browser, link: str, source: str) -> Iterator[SitePython]:
    """It has run that source."""
    with visitor(browser) as context:
        page = context.new_page()
        page.goto(f"{link}licences.txt")  # Any page of that host which does not start the app.
        page.evaluate(_START, [link, source])
        yield SitePython(page)
