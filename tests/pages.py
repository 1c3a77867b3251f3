"""Using a widget without a browser."""

import html
import re


def act(page, *actions):
    """Do these in turn. Each is an action, or a tuple of an action and the field's value."""
    for entry in actions:
        action, *values = [entry] if isinstance(entry, str) else entry
        assert page._offers(action), f"{action!r} is not on the page, which offers {offered(page)}"
        page._act(action, *values)
        if page._faults:
            raise page._faults[0]


def offered(page):
    """What can be clicked."""
    return [html.unescape(action) for action in re.findall(r'data-act="([^"]*)"', page._html)]


def words(page):
    """The text that the page shows."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page._html)).split())
