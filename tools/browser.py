"""Drive a real JupyterLab, or the app, in Chromium, for the browser tests, the benchmarks and the screenshots."""

import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import Browser, Locator, Page, sync_playwright

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
WINDOW = {"width": 1366, "height": 768}
_SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
_KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


def chromium_path() -> str | None:
    names = (os.environ.get("ATLANTIS_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=["--disable-gpu"])
        try:
            yield browser
        finally:
            browser.close()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@dataclass
class Server:
    process: subprocess.Popen[bytes]
    log: Path

    @property
    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    @property
    def link(self) -> str:
        """The first link that it has printed, if any."""
        found = re.search(r"(http://\S+)\s", self.output)
        return found[1] if found else ""


@contextmanager
def server(
    command: Sequence[str], folder: Path, environment: dict[str, str], is_ready: Callable[[Server], object]
) -> Iterator[Server]:
    """Run a command until the block ends, which starts once it is ready."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("JUPYTER_TOKEN")}
    with tempfile.TemporaryDirectory() as scratch, (Path(scratch) / "log").open("wb") as log:
        process = subprocess.Popen(
            command, cwd=folder, env=inherited | environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        started = Server(process, Path(log.name))
        try:
            deadline = time.monotonic() + 120
            while not is_ready(started):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start:\n{started.output}")
                time.sleep(0.2)
            yield started
        finally:
            process.terminate()
            process.wait(60)


@contextmanager
def app_server(folder: Path, *options: str, environment: dict[str, str] | None = None) -> Iterator[Server]:
    """`atlantis app` as a newcomer starts it, with no token set. By default, on a free port and with no browser."""
    command = [sys.executable, "-m", "kit", "app", *(options or ("--no-browser", "--port=0"))]
    environment = {"ATLANTIS_HOME": str(folder / ".atlantis"), **(environment or {})}
    with server(command, folder, environment, lambda started: started.link) as started:
        yield started


@contextmanager
def follow(browser: Browser, link: str, **page_options: Any) -> Iterator[Page]:
    """A new browser profile that has opened the app's link. The options are those of Playwright's `new_page`."""
    with browser.new_context(**{"viewport": WINDOW, **page_options}) as context:
        context.set_default_timeout(90_000)
        page = context.new_page()
        page.goto(link)
        page.locator(".ak").first.wait_for()
        yield page


@contextmanager
def app_page(browser: Browser, folder: Path, **page_options: Any) -> Iterator[Page]:
    """Start the app in that folder, and follow the link that it prints."""
    with app_server(folder) as started, follow(browser, started.link, **page_options) as page:
        yield page


def _answers(url: str) -> bool:
    try:
        with urllib.request.urlopen(url, timeout=5):
            return True
    except OSError:
        return False


@dataclass
class Lab:
    """A JupyterLab on a scratch copy of the notebooks, since it saves what it opens."""

    browser: Browser
    folder: Path
    address: str
    token: str

    def write(self, *cells: str) -> str:
        """Make a notebook of these code cells, and return its name."""
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        name = f"scratch-{secrets.token_hex(3)}.ipynb"
        nbformat.write(notebook, self.folder / name)
        return name

    @contextmanager
    def open(self, name: str, *, run: bool = True, dark: bool = False) -> Iterator[Page]:
        page = self.browser.new_page(viewport={"width": WINDOW["width"], "height": WINDOW["height"]})
        page.set_default_timeout(90_000)
        try:
            page.goto(f"{self.address}/lab/workspaces/{secrets.token_hex(3)}/tree/{name}?token={self.token}")
            wait_for_kernel(page)
            command(page, "apputils:change-theme", theme=f"JupyterLab {'Dark' if dark else 'Light'}")
            if run:
                command(page, "notebook:run-all-cells")
                wait_for_kernel(page)
            page.locator("#jupyterlab-splash").wait_for(state="detached")
            yield page
            page.evaluate(f"{_KERNEL}?.shutdown()")
        finally:
            page.close()


def command(page: Page, name: str, **arguments: object) -> None:
    page.evaluate("async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }", [name, arguments])


def wait_for_kernel(page: Page) -> None:
    page.wait_for_function(f"{_KERNEL}?.status === 'idle' && {_KERNEL}.connectionStatus === 'connected'")


def settle(widget: Locator) -> None:
    """Wait until the widget (an `.ak` element) has its answer from Python, and fail if that was a fault."""
    widget.and_(widget.page.locator(":not([aria-busy])")).wait_for()
    alarm = widget.locator("xpath=following-sibling::p[1]").text_content()
    if alarm:
        raise AssertionError(alarm)


def click(widget: Locator, action: str) -> None:
    """Click the element that sends this action, and wait for the answer."""
    widget.locator(f'[data-act="{action}"]').first.click(timeout=20_000)
    settle(widget)


@contextmanager
def jupyter_lab(browser: Browser) -> Iterator[Lab]:
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        folder = shutil.copytree(NOTEBOOKS, home / "notebooks")
        for plugin, settings in _SETTINGS.items():
            file = home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
            file.parent.mkdir(parents=True)
            file.write_text(json.dumps(settings))
        port, token = free_port(), secrets.token_hex(16)
        address = f"http://127.0.0.1:{port}"
        options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"]
        options += ["--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"]
        environment = {
            "JUPYTER_TOKEN": token,
            "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
            "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
            "JUPYTER_DATA_DIR": str(home / "data"),
            "ATLANTIS_HOME": str(home / "kept"),
        }
        launch = [sys.executable, "-m", "jupyterlab", *options]
        with server(launch, folder, environment, lambda _: _answers(f"{address}/api")):
            yield Lab(browser, folder, address, token)
