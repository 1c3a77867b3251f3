"""`atlantis app`, served by Voila."""

import secrets
import sys

import pytest
from playwright.sync_api import expect

from tools.browser import WINDOW, click, free_port, server

pytestmark = pytest.mark.browser


def test_every_view_opens_with_no_code_in_sight(chromium, tmp_path):
    port, token = free_port(), secrets.token_hex(16)
    address = f"http://127.0.0.1:{port}"
    command = [sys.executable, "-m", "kit", "app", "--no-browser", f"--port={port}"]
    with server(command, f"{address}/login", tmp_path, {"JUPYTER_TOKEN": token}):
        page = chromium.new_page(viewport=WINDOW)
        page.set_default_timeout(90_000)
        assert "/login" in page.request.get(address).url
        page.goto(f"{address}/?token={token}")
        menu, view = page.locator(".ak:has(.ak-menu)"), page.locator(".ak:not(:has(.ak-menu))")
        expect(view).to_contain_text("shore", ignore_case=True, timeout=90_000)
        assert "import" not in page.inner_text("body")

        for name, shows in (
            ("base", "game"),
            ("ships", "ship"),
            ("icarus", "wing"),
            ("graph", "graph"),
            ("practice", ""),
        ):
            click(menu, f"view {name}")
            expect(view.locator("button").first).to_be_visible(timeout=30_000)
            expect(view).to_contain_text(shows, ignore_case=True)
        click(menu, "view explorer")
        for action in ("figure blue A", "place 17", "play"):
            click(view, action)
        click(menu, "view dispute")
        click(menu, "view explorer")
        expect(view).to_contain_text("White to play")
        frame = view.bounding_box()
        assert frame["y"] + frame["height"] <= WINDOW["height"]
        page.close()
