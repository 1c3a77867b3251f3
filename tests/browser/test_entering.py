"""Getting into `atlantis app` by its link, and what a page leaves behind."""

import asyncio
import socket
import sys
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from playwright.sync_api import expect

from kit.hosts.app_server import PageKernels
from tools.browser import app_server, click, follow

pytestmark = pytest.mark.browser


def kernels(server):
    found = set()
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if "ipykernel_launcher" in child.cmdline():
                found.add(child.pid)
    return found


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.2)
    return condition()


def test_the_link_is_printed_and_opened_when_the_port_is_taken(chromium, tmp_path):
    opened, opener = tmp_path / "opened", tmp_path / "opener.py"
    opener.write_text(f"import pathlib, sys\npathlib.Path({str(opened)!r}).write_text(sys.argv[1])")
    (tmp_path / "voila.json").write_text('{"Voila": {"token": ""}}')
    environment = {"BROWSER": f'"{sys.executable}" "{opener}" %s'}
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with app_server(tmp_path, "--port", str(port), "--theme=dark", environment=environment) as server:
            link = urlsplit(server.link)
            assert link.hostname == "127.0.0.1"
            assert f"Port {port} is not free, so the app uses {link.port}." in server.output
            assert eventually(lambda: opened.exists() and opened.read_text() == server.link)
            for query in ("", "token=wrong"):
                with urllib.request.urlopen(link._replace(query=query).geturl()) as answer:
                    assert "/login" in answer.url
            assert not kernels(server)
            with follow(chromium, server.link) as page:
                expect(page.locator("body")).to_contain_text("Atlantis kit")


def test_reloads_leave_no_kernels_behind(chromium, tmp_path):
    with app_server(tmp_path) as server, follow(chromium, server.link) as page:
        page.reload()
        page.locator(".ak").first.wait_for()
        assert eventually(lambda: len(kernels(server)) == 1, seconds=10), "A page stops its kernel as it unloads."

        # With no scripts a page is sent whole and never connects, like one that is reloaded as soon as it arrives.
        for _ in range(4):
            assert page.request.get(server.link).ok
        assert len(kernels(server)) == 1 + 3

        # A held F5 drops each request before its answer has come.
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
        most = 0
        for _ in range(30):
            with closing(HTTPConnection(urlsplit(server.link).netloc)) as connection:
                connection.request("GET", "/", headers={"Cookie": cookies})
                time.sleep(0.05)
            most = max(most, len(kernels(server)))
        assert page.request.get(server.link).ok
        assert len(kernels(server)) == 1 + 3
        assert most <= 5
        assert server.output.endswith("Press Ctrl-C to stop it.\n"), "Nothing alarming follows the link."


def test_a_tab_that_is_gone_loses_its_kernel_and_an_idle_one_keeps_it(chromium, tmp_path):
    options = "--no-browser", "--port=0", "--MappingKernelManager.cull_idle_timeout=2"
    with app_server(tmp_path, *options) as server, follow(chromium, server.link) as idle:
        own = kernels(server)
        with follow(chromium, server.link) as other:
            assert len(kernels(server)) == 2
            other.close(run_before_unload=False)  # It says no goodbye, as in a crash.
        assert eventually(lambda: kernels(server) == own)
        click(idle.locator('.ak:has([data-act="view base"])'), "view base")
        expect(idle.locator("body")).to_contain_text("The base game", timeout=30_000)


def test_the_culler_leaves_a_kernel_that_is_still_starting():
    manager = PageKernels(cull_idle_timeout=1)
    manager._kernels["starting"] = ServerKernelManager()
    with ThreadPoolExecutor() as pool:  # Playwright keeps an event loop running on this thread.
        pool.submit(asyncio.run, manager.cull_kernel_if_idle("starting")).result()
    assert "starting" in manager
