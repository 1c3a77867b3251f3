"""The built site, from a plain file server."""

import pytest
from playwright.sync_api import expect

from tools.browser import click
from tools.site import open_tab, visitor

pytestmark = pytest.mark.browser


def test_a_lesson_opens(chromium, site):
    with visitor(chromium) as context:
        app = open_tab(context, site.link)
        click(app, "view base")
        expect(app).to_contain_text("The base game")
