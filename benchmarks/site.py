"""The site beside JupyterLab, with the same game open: what is loaded, how long that takes, and a click."""

import gzip
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import takewhile
from pathlib import Path
from statistics import median
from urllib.parse import urljoin

from playwright.sync_api import Browser, Page

import kit
from benchmarks.clicks import TIME_CLICK
from kit.storage.folders import kept_folder
from tools.browser import chromium, jupyter_lab, settle
from tools.site import build_site, file_server, open_tab, started, visitor

EXPLORER = "import kit\ngame = kit.example('game')\ngame.go_to(12)\nkit.explore(game)"
ROUNDS = 4
CLICKS = 12
TARGETS = {
    "choosing a figure": [f'.ak-board [data-act="figure black {letter}"]' for letter in "BC"],
    "a step": ['[data-act="next_step"]'],
}
# Long enough for the site to compile its libraries and keep the result.
IDLE_MS = 45_000
_LOADED = "[location.href, ...performance.getEntriesByType('resource').map((entry) => entry.name)]"


def megabytes(page: Page, addresses: list[str]) -> str:
    bodies = [page.request.get(address).body() for address in set(addresses) if address.startswith("http")]
    return (
        f"{sum(map(len, bodies)) / 1e6:.1f} MB as sent, {sum(len(gzip.compress(b)) for b in bodies) / 1e6:.1f} gzipped"
    )


@contextmanager
def timed(browser: Browser, what: str) -> Iterator[None]:
    """In the CPU time of all the browser's processes, which a busy machine changes less than the clock's."""
    session = browser.new_browser_cdp_session()

    def used() -> dict[int, float]:
        return {each["id"]: each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]}

    before = used()
    yield
    print(f"{what}: {sum(seconds - before.get(each, 0) for each, seconds in used().items()):.1f} s of CPU")


def time_clicks(pages: dict[str, Page]) -> None:
    """Taking turns spreads any drift of the machine over both."""
    times: dict[tuple[str, str], list[float]] = {(click, host): [] for click in TARGETS for host in pages}
    for _ in range(ROUNDS):
        for host, page in pages.items():
            page.bring_to_front()
            page.locator(".ak-stepper input").fill("17")
            for click, targets in TARGETS.items():
                for target in targets * (CLICKS // len(targets)):
                    settle(page.locator(".ak"))
                    page.wait_for_timeout(120)
                    times[click, host].append(page.evaluate(TIME_CLICK, [target, ".ak-explorer"]))
    for (click, host), measured in times.items():
        print(f"{click}, {host}: {median(measured):.0f} ms")


def main() -> None:
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()), "atlantis")
        build_site(folder, kept_folder())
        browser, server = running.enter_context(chromium()), running.enter_context(file_server(folder))
        context = running.enter_context(visitor(browser))
        with timed(browser, "the site, first visit"):
            site = open_tab(context, kit.link(kit.example("game"), site=server.link)).page
        first = takewhile(lambda path: not path.endswith(("offline.js", "networkx.bin")), server.asked)
        print(f"the site: {megabytes(site, [urljoin(server.link, path) for path in first])}")
        site.locator("body.is-offline-ready").wait_for()
        site.wait_for_timeout(IDLE_MS)
        with timed(browser, "the site, next visit"):
            site.reload()
            started(site)

        lab = running.enter_context(jupyter_lab(browser))
        with timed(browser, "JupyterLab, first visit"):
            notebook = running.enter_context(lab.open(lab.write(EXPLORER)))
            notebook.locator(".ak-explorer").wait_for()
        print(f"JupyterLab: {megabytes(notebook, notebook.evaluate(_LOADED))}")
        time_clicks({"the site": site, "JupyterLab": notebook})


if __name__ == "__main__":
    main()
