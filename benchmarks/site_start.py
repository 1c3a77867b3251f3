"""How long the site takes to start, in turns with a build of another checkout: `benchmark site_start CHECKOUT`."""

import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

import kit
from kit.storage.folders import kept_folder
from tools.browser import chromium
from tools.site import build_site, file_server, visitor

ROUNDS = 3
LINKS = {
    "a lesson": "page=ships",
    "a lesson's step that asks a price": "step=fare&page=ships",
    "the start page": "page=start",
    "a game": kit.link(kit.example("game"), site="example.org").partition("#")[2],
}
# The page's own clock, from the start of the navigation until Python has drawn the page.
_STARTED = """() => new Promise((done, fail) => {
  setTimeout(fail, 300_000, "The site did not start.");
  const status = document.getElementById("status");
  const check = () => status.hidden && done(performance.now() / 1000);
  new MutationObserver(check).observe(status, { attributes: true });
  check();
})"""
# Each build stores one file that is no bytecode, once it has compiled all that it will.
_HAS_COMPILED = """async () => {
  const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open(`atlantis bytecode ${location.pathname}`));
  const keys = await answer(database.transaction("rows").objectStore("rows").getAllKeys());
  database.close();
  return keys.some(([, path]) => !path.endsWith(".pyc"));
}"""


def visit(page: Page, link: str) -> float:
    page.goto(link)
    seconds: float = page.evaluate(_STARTED)
    if page.locator(".ak-link-fault").count():
        raise SystemExit(f"{link} leads nowhere.")
    return seconds


def first_visit(page: Page, link: str) -> float:
    """It then stays until the browser has kept all that a return visit can use."""
    seconds, deadline = visit(page, link), time.monotonic() + 300
    page.locator("body.is-offline-ready").wait_for()
    while not page.evaluate(_HAS_COMPILED):
        if time.monotonic() > deadline:
            raise SystemExit("The site never finished compiling.")
        page.wait_for_timeout(1_000)
    page.goto("about:blank")
    return seconds


def report(what: str, now: float, before: float) -> None:
    print(f"{what}: {now:.2f} s against {before:.2f} s, {now / before:.2f} of the time", flush=True)


def main(checkout: Path) -> None:
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        build_site(folder / "now", kept_folder())
        build_site(folder / "before", kept_folder() / "benchmark", checkout)
        browser = running.enter_context(chromium())
        sites = [
            (running.enter_context(visitor(browser)).new_page(), running.enter_context(file_server(folder / name)).link)
            for name in ("now", "before")
        ]
        report("First visit, a lesson", *(first_visit(page, f"{home}#{LINKS['a lesson']}") for page, home in sites))
        for what, fragment in LINKS.items():
            times: list[list[float]] = [[], []]
            for _ in range(ROUNDS):
                for (page, home), measured in zip(sites, times, strict=True):
                    measured.append(visit(page, f"{home}#{fragment}"))
                    page.goto("about:blank")
            report(f"Return visit, {what}", *map(median, times))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
