"""The site's scripts when the browser's storage or the host lets them down. None of these waits for Python."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from tools.site import file_server, visitor

pytestmark = pytest.mark.browser

PATIENCE = 60_000
# A stand-in for Python's copy of the database, which notes what it is handed. `faults` says how each opening goes.
KEEPING = """async (script) => {
  const { Kept } = await import(script);
  const open = indexedDB.open.bind(indexedDB);
  Object.assign(window, { faults: [], told: [], connections: [], loaded: [] });
  indexedDB.open = (...details) => {
    const fault = faults.shift();
    if (fault === "error") throw new DOMException("Connection to the server lost.", "UnknownError");
    if (fault === "silence") return {};
    const request = open(...details);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
  window.newTab = () => {
    let changes = [];
    const load = (rows) => (loaded = rows.map(([name]) => name));
    const copy = { load, changes: () => changes, written: () => (changes = []) };
    const kept = new Kept(location.href, copy, (work) => work(), (isKept) => told.push(isKept));
    return (name) => kept.during(() => name && changes.push([name, new Uint8Array(1), 0]));
  };
  window.stored = () => newTab()().then(() => loaded);
  await newTab()("earlier");
}"""
IS_WHOLE = """async () => {
  (await navigator.serviceWorker.ready).active.postMessage("complete");
  return new Promise((done) => (navigator.serviceWorker.onmessage = ({ data }) => done(data)));
}"""
INSTALLS = """async () => {
  const { installing } = await navigator.serviceWorker.register("offline.js");
  while (installing.state === "installing") await new Promise((done) => (installing.onstatechange = done));
  return installing.state !== "redundant";
}"""
EMPTY_CACHES = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"


@pytest.fixture
def page(chromium):
    with visitor(chromium) as context:
        yield context.new_page()


@pytest.fixture
def keeping(page, site, site_folder):
    page.goto(f"{site.link}licences.txt")
    page.evaluate(KEEPING, site.link + next(site_folder.glob("*/kept.js")).relative_to(site_folder).as_posix())
    return page


def test_a_connection_that_the_browser_closed_is_opened_again_at_once(keeping):
    keeping.evaluate("async () => { const act = newTab(); await act('a'); connections.at(-1).close(); await act('b') }")
    assert keeping.evaluate("async () => [told, await stored()]") == [[], ["a", "b", "earlier"]]


@pytest.mark.parametrize("faults", [["error", "error"], ["silence"]], ids=["refused", "never answered"])
def test_a_database_that_does_not_open_is_reported_and_caught_up_with(keeping, faults):
    keeping.evaluate("(given) => { faults = given; return newTab()('meanwhile') }", faults)
    assert keeping.evaluate("told[0]") is False
    keeping.wait_for_function("told.at(-1)")
    assert keeping.evaluate("async () => [loaded, await stored()]") == [["earlier"], ["earlier", "meanwhile"]]


def cut_short(site_folder, tmp_path, name):
    """A copy of the site, and a function that mends it. The file is old, so a browser caches it."""
    folder = shutil.copytree(site_folder, tmp_path / "site")
    file = next(folder.glob(f"*/{name}"))
    whole = file.read_bytes()
    file.write_bytes(whole[: len(whole) // 2])
    os.utime(file, (1e9, 1e9))
    return folder, lambda: file.write_bytes(whole)


@pytest.mark.parametrize("name", ["main.js", "kept.js", "kit.bin"])
def test_the_site_starts_once_a_file_that_was_cut_short_is_mended(page, site_folder, tmp_path, name):
    folder, mend = cut_short(site_folder, tmp_path, name)
    with file_server(folder) as server:
        page.goto(server.link)
        expect(page.locator("#status")).to_contain_text(
            "If nothing happens" if name == "main.js" else "could not", timeout=PATIENCE
        )
        mend()
        page.reload(wait_until="commit")
        expect(page.locator("#status")).to_contain_text("Starting", timeout=PATIENCE)


def test_the_offline_copy_is_whole_or_is_not_called_ready(page, site_folder, tmp_path):
    folder, mend = cut_short(site_folder, tmp_path, "networkx.bin")
    with file_server(folder) as server:
        page.goto(f"{server.link}licences.txt")
        assert not page.evaluate(INSTALLS)
        mend()
        assert (page.evaluate(INSTALLS), page.evaluate(IS_WHOLE)) == (True, True)
        page.evaluate(EMPTY_CACHES)
        server.is_down = True
        assert not page.evaluate(IS_WHOLE)
        server.is_down = False
        assert page.evaluate(IS_WHOLE)
        assert page.evaluate("async () => Boolean(await caches.match('index.html'))")
