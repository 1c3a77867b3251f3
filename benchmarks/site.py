"""The site beside JupyterLab, with the same game open: what is loaded, how long that takes, and a click."""

import gzip
import tempfile
import time
from itertools import takewhile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

import kit
from benchmarks.clicks import EXPLORER, TIME_CLICK
from kit.storage.folders import kept_folder
from tools.browser import chromium, jupyter_lab, settle
from tools.site import build_site, file_server, open_tab, started, visitor

ROUNDS = 4
CLICKS = 12
TARGETS = {
    "choosing a figure": [f'.ak-board [data-act="figure black {letter}"]' for letter in "BC"],
    "a step": ['[data-act="next_step"]'],
}
# Long enough for the site to compile its libraries and keep the result.
IDLE_MS = 20_000
_LOADED = "[location.href, ...performance.getEntriesByType('resource').map((entry) => entry.name)]"


def megabytes(page: Page, addresses: list[str]) -> str:
    bodies = [page.request.get(address).body() for address in set(addresses) if address.startswith("http")]
    return (
        f"{sum(map(len, bodies)) / 1e6:.1f} MB as sent, {sum(len(gzip.compress(b)) for b in bodies) / 1e6:.1f} gzipped"
    )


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
    with tempfile.TemporaryDirectory() as scratch:
        build_site(folder := Path(scratch, "atlantis"), kept_folder())
        with chromium() as browser, file_server(folder) as server, visitor(browser) as context:
            start = time.monotonic()
            site = open_tab(context, kit.link(kit.example("game"), site=server.link)).page
            print(f"the site, first visit: {time.monotonic() - start:.1f} s")
            first = list(takewhile(lambda path: not path.endswith(("offline.js", ".zip")), server.asked))
            print(f"the site: {megabytes(site, [f'http://127.0.0.1:{server.server_port}{path}' for path in first])}")
            site.wait_for_timeout(IDLE_MS)
            start = time.monotonic()
            site.reload()
            started(site)
            print(f"the site, next visit: {time.monotonic() - start:.1f} s")
            with jupyter_lab(browser) as lab:
                start = time.monotonic()
                with lab.open(lab.write(EXPLORER)) as notebook:
                    notebook.locator(".ak-explorer").wait_for()
                    print(f"JupyterLab, first visit: {time.monotonic() - start:.1f} s")
                    print(f"JupyterLab: {megabytes(notebook, notebook.evaluate(_LOADED))}")
                    time_clicks({"the site": site, "JupyterLab": notebook})


if __name__ == "__main__":
    main()
