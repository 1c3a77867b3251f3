"""Build the site and open it from a plain file server, for the browser tests and the benchmarks."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote

from playwright.sync_api import Browser, BrowserContext, Locator, Page

from tools.browser import WINDOW, settle

_FOLLOW = """(where) => new Promise((done) => {
  addEventListener("hashchange", () => done(), { once: true });
  typeof where === "number" ? history.go(where) : location.assign(where);
})"""


def build_site(folder: Path, kept: Path, checkout: Path | None = None) -> str:
    """Run `atlantis site`, and return what it printed. Its downloads stay in `kept` for the next time.

    With a `checkout`, it is that one's kit that builds the site.
    """
    command = [sys.executable, "-m", "kit", "site", str(folder)]
    environment = os.environ | {"ATLANTIS_HOME": str(kept)}
    return subprocess.run(command, cwd=checkout, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout


class _Files(SimpleHTTPRequestHandler):
    server: "FileServer"

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        if not self.server.is_down:
            self.server.is_flowing.wait(120 if self.path.endswith(".bin") else 0)
            super().do_GET()

    def log_message(self, format: str, *arguments: object) -> None:
        pass


class FileServer(ThreadingHTTPServer):
    """Python's own, which compresses nothing and sets no special header. The site lies under its folder's name."""

    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=str(site.parent)))
        self.link = f"http://127.0.0.1:{self.server_port}/{quote(site.name)}/"
        self.asked: list[str] = []
        # While this is set, it hangs up on every request.
        self.is_down = False
        # While this is clear, it holds Python's files back.
        self.is_flowing = threading.Event()
        self.is_flowing.set()

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            raise


@contextmanager
def file_server(site: Path) -> Iterator[FileServer]:
    with FileServer(site) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def visitor(browser: Browser, **options: Any) -> Iterator[BrowserContext]:
    """A browser profile that has never seen the site. The options are those of Playwright's `new_context`."""
    with browser.new_context(**{"viewport": WINDOW, **options}) as context:
        context.set_default_timeout(120_000)
        yield context


def started(page: Page) -> Locator:
    """Wait until Python has answered on the site, and give the element that `click` and `settle` take."""
    page.locator("#status").wait_for(state="hidden")
    app = page.locator("#page > .ak")
    settle(app)
    return app


def open_tab(context: BrowserContext, link: str) -> Locator:
    """The site in a new tab, once it works."""
    page = context.new_page()
    page.goto(link)
    return started(page)


def go_to(app: Locator, link: str) -> None:
    """Follow a link to the site in the tab that shows it, and wait for the answer."""
    app.page.evaluate(_FOLLOW, link)
    settle(app)


def step_in_history(app: Locator, steps: int) -> None:
    """Press Back, for -1, or Forward."""
    app.page.evaluate(_FOLLOW, steps)
    settle(app)
